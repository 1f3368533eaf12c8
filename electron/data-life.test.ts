// Does random things to a real data folder, and after each compares what the app would show with a recount.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { drillsIn } from '../engine/coach/drills.ts';
import { habitsIn } from '../engine/coach/lesson.ts';
import { ratingsAfter } from '../engine/coach/rating.ts';
import { OPPONENTS } from '../engine/core/bot.ts';
import { isChoice } from '../engine/core/prompt.ts';
import { SeededRandom, shuffled } from '../engine/core/random.ts';
import { GAMES } from '../engine/games/index.ts';
import { findBot } from '../engine/records/arena.ts';
import { replay, writeRecord } from '../engine/records/record.ts';
import { coachOf, review } from '../engine/records/review.ts';
import { listDrills } from './database/drills.ts';
import { discardGame } from './database/games.ts';
import { loadGame } from './database/load-game.ts';
import { listProfiles } from './database/profiles.ts';
import { loadFindings } from './database/reviews.ts';
import { faceCounts, opponentsBeaten, profileStatistics } from './database/statistics.ts';
import { startGame, profileSeat } from './play/new-game.ts';
import { nextInMatch } from './play/next-game.ts';
import { playOnFrom, undo } from './play/practice.ts';
import { start } from './recovery/testing.ts';
import { CRAB, NAMES, newPlayer, newReviewQueue, reopen, scratchFolder } from './testing.ts';
import { drillSessionOf } from './training/drill-session.ts';
import { answerDrill, openDrill } from './training/drill.ts';
import { homeOf } from './training/home.ts';
import { localDay } from './training/local-day.ts';
import { knownRatings } from './training/ratings.ts';
import { calendarOf, playDay, todayFor } from './training/today.ts';

let seeds = 0;
vi.mock('./play/seed.ts', () => ({ freshSeed: () => `fresh ${seeds++}` }));

const COACHED = ['angler', 'land', 'casino', 'quayside'];
const DEPOSITS = { land: 100_000, casino: 5000 };
const TABLES = [
  { game: 'angler' },
  { game: 'angler' },
  { game: 'casino' },
  { game: 'land', houseRules: GAMES.land.quick },
];
const OCTOPUS = { name: 'Octopus', profileId: null, computer: 'octopus' };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Plays as the people at the computer do, and remembers what they did, apart from the database. */
class Household {
  /** For each game, the steps chosen by hand in it; the order in which games ended; each profile's slips so far. */
  memory = { byHand: {}, ended: [], slips: {} };
  backups = [];
  #replays = new Map();

  constructor(data, seed) {
    this.data = data;
    this.draw = new SeededRandom(seed).draws('setup');
    this.queue = newReviewQueue(data.db);
  }

  get db() {
    return this.data.db;
  }

  pick = (items) => items[this.draw(Math.max(1, items.length))];
  profileIds = () => listProfiles(this.db).map(({ id }) => id);
  ownGames = () => this.games.filter(({ seats }) => seats.some(({ profileId }) => profileId === this.current));

  /** Every game, with what its steps alone say. */
  read() {
    this.games = this.db.all('SELECT id FROM games ORDER BY played_at, id').map(({ id }) => {
      const stored = loadGame(this.db, id);
      const key = `${id} ${stored.seed} ${stored.record.steps}`;
      if (!this.#replays.has(key)) {
        const throws = [];
        const end = replay(stored.record, { beforeStep: ({ face }, { mover }) => face && throws.push([mover, face]) });
        this.#replays.set(key, { end, throws });
      }
      if (stored.status !== 'unfinished' && !this.memory.ended.includes(id)) this.memory.ended.push(id);
      const known = this.#replays.get(key);
      if (stored.status !== 'unfinished') known.told ??= review(stored.record);
      return { ...stored, ...known, choices: stored.status === 'finished' && known.told.choices };
    });
  }

  /** At random, sometimes by an order, and most often to the end. */
  play(id) {
    const live = reopen(this.db, id);
    let { state } = live.opening();
    for (let left = this.draw(4) ? Infinity : this.draw(12); left > 0 && state.next !== 'end'; left--) {
      const { prompt, view, revision, next, offeredOrders, mayGiveUp } = state;
      let action = { kind: next === 'uncover' ? next : 'skip' };
      if (mayGiveUp.length > 0 && !this.draw(150)) action = { kind: 'quit', seat: this.pick(mayGiveUp) };
      else if (offeredOrders.length > 0 && !this.draw(15)) action = { kind: 'order', order: this.pick(offeredOrders) };
      else if (next === 'choice')
        action = { kind: 'choose', step: findBot(view.game, 'random')(prompt, () => view, this.draw) };
      ({ state } = live.act(revision, action));
      if (state.revision > revision && action.kind !== 'skip') (this.memory.byHand[id] ??= []).push(revision);
    }
    return id;
  }

  /** Each returns the games that it worked on. */
  actions = {
    start: () => {
      const friends = this.profileIds().filter((id) => id !== this.current);
      const others = shuffled(
        [CRAB, { kind: 'guest', name: 'Ann' }, ...friends.map((profileId) => ({ kind: 'profile', profileId }))],
        this.draw,
      );
      const company = this.draw(2) ? [CRAB] : others.slice(0, 1 + this.draw(3));
      const seats = [{ kind: 'profile', profileId: this.current }, ...company];
      const table = company.length === 1 && !this.draw(8) ? { game: 'hook' } : this.pick(TABLES);
      const seed = this.draw(6) ? undefined : 'a word';
      return [
        this.play(startGame(this.db, { ...table, seats, drawSeating: true, seed, winsNeeded: this.pick([1, 1, 2]) })),
      ];
    },
    resume: () => {
      const game = this.pick(homeOf(this.db, this.current).unfinished);
      return game && [this.play(game.match ? nextInMatch(this.db, game.id) : game.id)];
    },
    undo: () => {
      const game = this.pick(this.ownGames().filter(({ status }) => status !== 'abandoned'));
      if (!game || !reopen(this.db, game.id).opening().state.undoRound) return undefined;
      const copy = undo(this.db, game.id);
      const { revision } = reopen(this.db, copy).opening().state;
      // Unfinished practice is only wound back.
      if (game.origin === 'practice' && game.status === 'unfinished')
        this.memory.byHand[copy] = this.memory.byHand[game.id]?.filter((step) => step < revision);
      return [game.id, this.play(copy)];
    },
    playThrough: () => {
      const game = this.pick(this.games.filter(({ choices }) => choices?.length));
      if (!game) return undefined;
      const newcomers = { player: profileSeat(this.db, this.current), expert: OCTOPUS };
      const copy = this.play(playOnFrom(this.db, game.id, this.pick(game.choices).step, newcomers));
      return loadGame(this.db, copy).seats.some(({ profileId }) => profileId === this.current) ? [copy] : [];
    },
    import: async () => {
      const game = this.pick(this.games);
      const text = game && writeRecord({ ...game.record, date: undefined }, this.draw(2) === 0);
      if (text) await this.data.importFiles([{ name: 'game.json', bytes: Buffer.from(text) }]);
    },
    discard: () => {
      const imported = this.games.filter(({ origin }) => origin === 'imported');
      const game = this.pick([...this.ownGames(), ...homeOf(this.db, this.current).unfinished, ...imported]);
      if (game) discardGame(this.db, game.id);
      return game && [game.id];
    },
    drill: async () => {
      const deck = { profileId: this.current, game: this.pick(COACHED) };
      for (const drillKey of drillSessionOf(this.db, deck, localDay(Date.now())).slice(0, 4)) {
        const { prompt, view } = openDrill(this.db, { ...deck, drillKey }, NAMES).state;
        expect(isChoice(prompt)).toBe(true);
        await answerDrill(
          this.db,
          { ...deck, drillKey },
          findBot(deck.game, 'random')(prompt, () => view, this.draw),
        );
      }
    },
    today: () => [this.play(playDay(this.db, this.current, todayFor(this.db, this.current).day, NAMES))],
    switchProfile: () => void (this.current = this.pick(this.profileIds())),
    deleteProfile: async () => {
      const shared = this.ownGames().map(({ id }) => id);
      await this.data.deleteProfile(this.current);
      this.current = newPlayer(this.db, `Player ${this.draw(1e6)}`).profileId;
      return shared;
    },
    midnight: () => void vi.setSystemTime(Date.now() + 86_400_000),
    backUp: async () => {
      const file = join(scratchFolder(), 'backup.db');
      await this.data.backUpTo(file);
      this.backups.push({ file, memory: structuredClone(this.memory), shown: this.showAll() });
    },
    restore: async () => {
      const backup = this.backups.at(-1);
      if (!backup) return;
      await this.data.restore(backup.file);
      [this.memory, this.queue] = [structuredClone(backup.memory), newReviewQueue(this.db)];
      this.current = this.pick(this.profileIds());
      expect(this.showAll()).toEqual(backup.shown);
    },
  };

  /** All that is kept about each profile. None of it depends on today's date. */
  showAll() {
    const { db } = this;
    const show = (profileId) => ({
      statistics: profileStatistics(db, profileId),
      ratings: knownRatings(db, profileId),
      faces: faceCounts(db, profileId),
      beaten: COACHED.map((game) => opponentsBeaten(db, profileId, game).beaten),
      tries: calendarOf(db, profileId, '2026-06').tries,
      reviews: db.all('SELECT * FROM reviews WHERE profile_id = ?', profileId),
      drills: COACHED.flatMap((game) =>
        listDrills(db, { profileId, game }, '2026-06-30').map((drill) => ({
          ...drill,
          key: `${game} ${drill.drillKey}`,
        })),
      ),
    });
    return Object.fromEntries(this.profileIds().map((id) => [id, show(id)]));
  }
}

const kindOf = ({ record, seats }) =>
  JSON.stringify({ ...record.houseRules, seats: seats.length === 2 ? undefined : seats.length });
const identityOf = ({ profileId, computer }) =>
  profileId ? `profile:${profileId}` : computer ? `computer:${computer}` : 'guest';

/** The games are of one kind, in the order in which they were last played. */
function recountTotals(games, endOrder) {
  const ended = endOrder.flatMap((id) => games.filter((game) => game.id === id));
  const records = ended.filter(({ won, end }) => won && end.prompt.ending !== 'quit');
  const runs = ended
    .map(({ won }) => (won ? 'w' : ' '))
    .join('')
    .split(' ');
  const deposit = DEPOSITS[games[0].record.game];
  const opponents = [...new Set(ended.flatMap(({ rivals }) => rivals))];
  return {
    played: ended.length,
    won: ended.filter(({ won }) => won).length,
    abandoned: ended.filter(({ status }) => status === 'abandoned').length,
    streak: runs.at(-1).length,
    bestStreak: Math.max(...runs.map((run) => run.length)),
    fastestWin: records.length ? Math.min(...records.map(({ end }) => end.round)) : null,
    bestScore: records.length ? Math.max(...records.map(({ score }) => score)) : null,
    gain: deposit ? sum(ended.map(({ score }) => score - deposit)) : 0,
    latestBalance: deposit ? games.at(-1).score : 0,
    rivalries: opponents
      .map((opponent) => {
        const against = ended.filter(({ rivals }) => rivals.includes(opponent));
        return { opponent, played: against.length, won: against.filter(({ won }) => won).length };
      })
      .sort((a, b) => b.played - a.played || (a.opponent < b.opponent ? -1 : 1)),
  };
}

/** Returns the drills that the games which have just ended gave. */
function checkAgainstRecount(home, profileId, shown, endedBefore) {
  const games = home.games.flatMap((game) => {
    const seat = game.seats.findIndex((other) => other.profileId === profileId);
    const rivals = game.seats.filter((_, other) => other !== seat).map(identityOf);
    return seat < 0
      ? []
      : { ...game, seat, rivals, won: game.end.prompt.winner === seat, score: game.end.scores()[seat] };
  });
  const counted = games.filter(({ origin }) => origin === 'played');
  const byKind = Object.groupBy(counted, (game) => `${game.record.game} ${kindOf(game)}`);
  expect(shown.statistics.map(({ game, rules }) => `${game} ${rules}`).sort()).toEqual(Object.keys(byKind).sort());
  for (const totals of shown.statistics)
    expect(totals).toMatchObject(recountTotals(byKind[`${totals.game} ${totals.rules}`], home.memory.ended));

  const faces = { player: Array(6).fill(0), computer: Array(6).fill(0) };
  for (const { throws, seat, seats } of counted)
    for (const [mover, face] of throws)
      if (mover === seat || seats[mover].computer) faces[mover === seat ? 'player' : 'computer'][face - 1]++;
  expect(shown.faces.map(({ counts }) => counts)).toEqual(Object.values(faces).filter(sum));

  const hasBeaten = (kind, opponent) =>
    counted.some(({ record, won, rivals }) => record.game === kind && won && rivals.includes(`computer:${opponent}`));
  expect(shown.beaten).toEqual(COACHED.map((kind) => OPPONENTS.filter((opponent) => hasBeaten(kind, opponent))));
  expect(shown.tries.map(({ gameId, outcome }) => [gameId, outcome === 'won'])).toEqual(
    games
      .filter(({ origin }) => origin === 'daily')
      .sort((a, b) => a.id - b.id)
      .map(({ id, won }) => [id, won]),
  );

  const rated = home.memory.ended
    .flatMap((id) => games.filter((game) => game.id === id && ['played', 'daily'].includes(game.origin)))
    .filter(({ told, seat }) => told.players?.[seat].performance);
  const recounted = Object.entries(Object.groupBy(rated, (game) => `${game.record.game} ${kindOf(game)}`)).map(
    ([kind, played]) => {
      const performances = played.map(({ told, seat }) => told.players[seat].performance);
      return [kind, ratingsAfter(performances, coachOf(played[0].record).ratingScale).at(-1).rating];
    },
  );
  expect(shown.ratings.map(({ game, rules, rating }) => [`${game} ${rules}`, rating]).sort()).toEqual(recounted.sort());

  const slips = (home.memory.slips[profileId] ??= new Set());
  const fresh = new Set();
  for (const { id, seat, record, choices } of games.filter((game) => game.choices)) {
    const own = choices.filter((choice) => choice.seat === seat && home.memory.byHand[id]?.includes(choice.step));
    const [lost, atStake] = [
      sum(own.map(({ loss, advised }) => (advised ? 0 : loss))),
      sum(own.map(({ stake }) => stake)),
    ];
    const { accuracy, habits } = loadFindings(home.db, id, profileId);
    expect({ accuracy, habits }).toEqual({
      accuracy: atStake > 0 ? expect.closeTo(1 - lost / atStake, 9) : null,
      habits: Object.fromEntries(habitsIn(own).map(({ habit, loss }) => [habit, loss])),
    });
    for (const { drillKey } of drillsIn(own)) {
      slips.add(`${record.game} ${drillKey}`);
      if (!endedBefore.includes(id)) fresh.add(`${record.game} ${drillKey}`);
    }
  }
  expect(new Set(shown.drills.filter(({ isOwn }) => isOwn).map(({ key }) => key))).toEqual(slips);
  return fresh;
}

const OFTEN = ['start', 'start', 'undo', 'playThrough', 'discard', 'drill', 'switchProfile', 'resume'];
const [LIVES, ACTIONS] = [Number(process.env.LIVES ?? 1), 110];

test.for(Array.from({ length: LIVES }, (_, life) => `life ${life}`))(
  'whatever is done to the data, every figure equals a recount, and no profile changes another: %s',
  { timeout: 300_000 },
  async (seed, { onTestFinished }) => {
    vi.setSystemTime(new Date(2026, 5, 1, 9));
    onTestFinished(() => vi.useRealTimers());
    const home = new Household(await start(), seed);
    for (const name of ['Ada', 'Bo', 'Cy']) home.current = newPlayer(home.db, name).profileId;
    home.read();
    const names = [...Object.keys(home.actions), ...OFTEN];
    const plan = shuffled(
      Array.from({ length: ACTIONS }, (_, index) => names[index % names.length]),
      home.draw,
    );

    for (const name of plan) {
      vi.setSystemTime(Date.now() + 60_000);
      const [actor, before, gamesBefore, endedBefore] = [
        home.current,
        home.showAll(),
        home.games,
        [...home.memory.ended],
      ];
      const touched = (await home.actions[name]()) ?? [];
      home.read();
      await home.queue.catchUp(home.games.map(({ id }) => id));
      const seated = [...gamesBefore, ...home.games]
        .filter(({ id, seats }) => touched.includes(id) && seats.some(({ profileId }) => profileId === actor))
        .flatMap(({ seats }) => seats.map(({ profileId }) => profileId));

      for (const [key, shown] of Object.entries(home.showAll())) {
        const profileId = Number(key);
        const fresh = checkAgainstRecount(home, profileId, shown, endedBefore);
        if (name === 'restore' || !before[profileId]) continue;
        if (profileId !== actor && !seated.includes(profileId)) expect(shown, name).toEqual(before[profileId]);
        // Only an answer or a new slip moves a drill's day.
        for (const { key: drill, dueOn, card } of name === 'drill' ? [] : before[profileId].drills)
          expect(
            shown.drills.find((other) => other.key === drill),
            name,
          ).toMatchObject({ card, dueOn: fresh.has(drill) ? '' : dueOn });
      }
    }
  },
);
