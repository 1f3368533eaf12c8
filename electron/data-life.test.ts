// After each random action on a real data folder, what the app would show is compared with a recount.
import { copyFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { drillsIn } from '../engine/coach/drills.ts';
import { habitsIn } from '../engine/coach/lesson.ts';
import { evidenceIn, performanceOf, ratingsAfter } from '../engine/coach/rating.ts';
import { isChoice } from '../engine/core/prompt.ts';
import { hashSeed, SeededRandom, shuffled } from '../engine/core/random.ts';
import { GAMES } from '../engine/games/index.ts';
import { findBot } from '../engine/records/arena.ts';
import { readChallenge } from '../engine/records/challenge.ts';
import { replay, writeRecord } from '../engine/records/record.ts';
import { coachOf, review } from '../engine/records/review.ts';
import { sized } from '../engine/testing.ts';
import { listDrills } from './database/drills.ts';
import { discardGame } from './database/games.ts';
import { usualSwitches } from './database/help.ts';
import { history, opponentsMet } from './database/history.ts';
import { loadGame } from './database/load-game.ts';
import { listProfiles } from './database/profiles.ts';
import { loadFindings } from './database/reviews.ts';
import { faceCounts, profileStatistics } from './database/statistics.ts';
import { loadProgress } from './database/voyages.ts';
import { startGame, profileSeat } from './play/new-game.ts';
import { createRematch, nextInMatch } from './play/next-game.ts';
import { playOnFrom, undo } from './play/practice.ts';
import { takeBack } from './play/take-back.ts';
import { liveFile } from './recovery/paths.ts';
import { restart, start } from './recovery/testing.ts';
import { CRAB, drillSessionOf, NAMES, newPlayer, playThrough, reopen, scratchFolder } from './testing.ts';
import { challengeCode, startChallenge } from './training/challenge.ts';
import { answerDrill, openDrill } from './training/drill.ts';
import { creditFinished, sailTo } from './training/harbour-games.ts';
import { homeOf } from './training/home.ts';
import { localDay } from './training/local-day.ts';
import { knownRatings, ratingChanges } from './training/ratings.ts';
import { JOBS } from './training/review-jobs.ts';
import { ReviewQueue } from './training/review-queue.ts';
import { calendarOf, playDay, todayFor } from './training/today.ts';

let seeds = 0;
vi.mock('./play/seed.ts', () => ({ freshSeed: () => hashSeed(`fresh ${seeds++}`).slice(0, 32) }));

const COACHED = ['angler', 'land', 'casino', 'quayside'];
const COUNTED = ['played', 'friendly', 'daily'];
const DEPOSITS = { land: 100_000, casino: 5000 };
const TABLES = [
  { game: 'angler' },
  { game: 'angler' },
  { game: 'casino' },
  { game: 'land', houseRules: GAMES.land.quick },
];
const OCTOPUS = { name: 'Octopus', profileId: null, computer: 'octopus' };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A household plays as real people would, and keeps its own record of what they did, to check the database against. */
class Household {
  memory = {
    /** `byHand` has, for each game, the steps that a person chose by hand. */
    byHand: {},
    /** `helped` has, for each game and seat, the step at which the coach first helped that seat. */
    helped: {},
    /** `playedOut` has, for each game and seat, the step from which the plain rule made that seat's moves. */
    playedOut: {},
    /** `bars` has, for each game, the seats that have switched on the bar that shows the chance to win. */
    bars: {},
    /** `foreseen` marks the games whose players had already seen the coming dice and cards, or had chosen the seed. */
    foreseen: {},
    takeBacks: {},
    ended: [],
    slips: {},
  };
  backups = [];
  #replays = new Map();

  constructor(data, seed) {
    this.data = data;
    this.draw = new SeededRandom(seed).draws('setup');
    this.queue = this.newQueue();
  }

  get db() {
    return this.data.db;
  }

  newQueue() {
    return new ReviewQueue(this.data, async (name, input) => JOBS[name](input));
  }

  async restart() {
    this.data = await restart(this.data);
    expect(this.data.status.trouble).toBeUndefined();
    this.queue = this.newQueue();
  }

  pick = (items) => items[this.draw(Math.max(1, items.length))];
  profileIds = () => listProfiles(this.db).map(({ id }) => id);
  ownGames = () => this.games.filter(({ seats }) => seats.some(({ profileId }) => profileId === this.current));

  read() {
    this.games = this.db.all('SELECT id FROM games ORDER BY played_at, id').map(({ id }) => {
      const stored = loadGame(this.db, id);
      const key = `${id} ${stored.seed} ${stored.record.steps}`;
      if (!this.#replays.has(key)) {
        const throws = [];
        const end = replay(stored.record, {
          beforeStep: ({ kind, face }, { mover }) => kind === 'roll' && throws.push([mover, face]),
        });
        this.#replays.set(key, { end, throws });
      }
      if (stored.status !== 'unfinished' && !this.memory.ended.includes(id)) this.memory.ended.push(id);
      const known = this.#replays.get(key);
      if (stored.status !== 'unfinished') known.told ??= review({ ...stored.record, playedOutFrom: undefined });
      return { ...stored, ...known, choices: stored.status !== 'unfinished' && known.told.choices };
    });
  }

  /** Asks the coach as the page would, and now and then takes a hint or changes a switch. */
  consult(live, { revision, coachSeat: seat }) {
    if (seat === null) return;
    const bars = (this.memory.bars[live.id] ??= []);
    if (!this.draw(120)) live.coach.switch(seat, { winBar: (bars[seat] = !bars[seat]) });
    const chance = live.coach.chance();
    if (!bars[seat]) expect(chance).toBeNull();
    if (chance || (!this.draw(60) && live.coach.hint())) (this.memory.helped[live.id] ??= [])[seat] ??= revision;
  }

  /** The players of a copy have seen its coming dice and cards, and keep the help that they had in the original. */
  copied(source, id) {
    const { seats, record } = loadGame(this.db, id);
    this.memory.foreseen[id] = true;
    this.memory.helped[id] = seats.map(({ profileId, computer }, seat) => {
      const before = source.seats.findIndex((other, place) =>
        profileId ? other.profileId === profileId : place === seat,
      );
      const isSame = !computer && source.seats[before]?.profileId === profileId;
      const step = isSame ? this.memory.helped[source.id]?.[before] : undefined;
      return step === undefined ? step : Math.min(step, record.steps.length);
    });
    return id;
  }

  /** Plays a game at random, sometimes by a standing order or with the coach's help, and usually to the end. */
  play(id, toTheEnd = this.draw(4) > 0) {
    const live = reopen(this.db, id);
    let { state } = live.opening();
    const hasCoach = live.opening().saved.countsFor.coach === 'on';
    for (let left = toTheEnd ? Infinity : this.draw(12); left > 0 && state.next !== 'end'; left--) {
      const { prompt, view, revision, next, offeredOrders, mayGiveUp, offersPlayOut } = state;
      if (hasCoach) this.consult(live, state);
      let action = { kind: next === 'uncover' ? next : 'skip' };
      if (mayGiveUp.length > 0 && !this.draw(150)) action = { kind: 'quit', seat: this.pick(mayGiveUp) };
      else if (offeredOrders.length > 0 && !this.draw(15)) action = { kind: 'order', order: this.pick(offeredOrders) };
      else if (next === 'choice' && offersPlayOut && !this.draw(12)) action = { kind: 'playOut' };
      else if (next === 'choice')
        action = { kind: 'choose', step: findBot(view.game, 'random')(prompt, () => view, this.draw) };
      ({ state } = live.act(revision, action));
      if (action.kind === 'playOut') (this.memory.playedOut[id] ??= [])[prompt.seat] = revision;
      else if (state.revision > revision && action.kind !== 'skip') (this.memory.byHand[id] ??= []).push(revision);
    }
    return id;
  }

  /** Each action returns the ids of the games that it worked on. */
  actions = {
    start: () => {
      const friends = this.profileIds().filter((id) => id !== this.current);
      const others = shuffled(
        [CRAB, { kind: 'guest', name: 'Ann' }, ...friends.map((profileId) => ({ kind: 'profile', profileId }))],
        this.draw,
      );
      const company = this.draw(2) ? [CRAB] : others.slice(0, 1 + this.draw(3));
      const switches = usualSwitches(this.db)[this.current];
      const seats = [{ kind: 'profile', profileId: this.current, switches }, ...company];
      const table = company.length === 1 && !this.draw(8) ? { game: 'hook' } : this.pick(TABLES);
      const seed = this.draw(6) ? undefined : 'a word';
      const [winsNeeded, isFriendly] = [this.pick([1, 2]), this.pick([undefined, false])];
      const id = startGame(this.db, { ...table, seats, drawSeating: true, seed, winsNeeded, isFriendly });
      this.memory.bars[id] = loadGame(this.db, id).seats.map(
        ({ profileId }) => profileId === this.current && switches?.winBar,
      );
      return [this.play(id)];
    },
    // A backup is made just before the moves are taken back, and the data must not then look older than it.
    takeBack: async () => {
      const seats = [{ kind: 'profile', profileId: this.current }, { kind: 'guest', name: 'Ann' }, CRAB];
      const table = { ...this.pick(TABLES), seats: seats.slice(0, 2 + this.draw(2)), winsNeeded: this.pick([1, 2]) };
      const id = startGame(this.db, { ...table, drawSeating: true });
      for (let turns = 3; turns > 0; turns--) this.play(id, false);
      await this.restart();
      for (let count = 1 + this.draw(3); count > 0; count--) {
        const { undo: point, next } = reopen(this.db, id).opening().state;
        if (!point || point.barredBy || next === 'end') break;
        takeBack(this.db, id);
        const { revision } = reopen(this.db, id).opening().state;
        const { byHand, helped, playedOut, takeBacks } = this.memory;
        takeBacks[id] = (takeBacks[id] ?? 0) + 1;
        byHand[id] = byHand[id]?.filter((step) => step < revision);
        helped[id] = helped[id]?.map((step) => Math.min(step, revision));
        playedOut[id] = playedOut[id]?.map((step) => (step < revision ? step : undefined));
      }
      await this.restart();
      return [this.play(id)];
    },
    rematch: () => {
      const game = this.pick(this.ownGames().filter(({ status }) => status === 'finished'));
      return game && [this.play(createRematch(this.db, game.id))];
    },
    challenge: () => {
      const { seed } = this.pick(this.games.filter(({ record }) => record.seed?.length === 32)) ?? {};
      const score = { outcome: 'won', score: 20, accuracy: 0.5, aided: false };
      const code = {
        game: 'angler',
        seats: ['player', 'crab'],
        seed: (this.draw(2) && seed) || hashSeed(`${this.draw(1e9)}`).slice(0, 32),
        score,
      };
      const id = startChallenge(this.db, code, this.current, NAMES);
      this.memory.foreseen[id] = this.ownGames().some((game) => game.seed === code.seed);
      return [this.play(id, this.draw(2) > 0)];
    },
    sendCode: async () => {
      for (const { id, seats } of this.ownGames()
        .filter(({ status }) => status === 'finished')
        .slice(-3)) {
        const code = await challengeCode(this.db, this.queue, id, this.current);
        const seat = seats.findIndex(({ profileId }) => profileId === this.current);
        const isAided =
          Boolean(this.memory.foreseen[id] || this.memory.takeBacks[id]) ||
          this.memory.helped[id]?.[seat] !== undefined;
        const isPlayedOut = this.memory.playedOut[id]?.[seat] !== undefined;
        const { aided, playedOut = false } = code ? readChallenge(code).score : {};
        if (code) expect([aided, playedOut]).toEqual([isAided, isPlayedOut]);
      }
    },
    endDuringBackUp: async () => {
      const seats = [{ kind: 'profile', profileId: this.current }, CRAB];
      const id = startGame(this.db, { game: 'angler', seats, drawSeating: true });
      const backingUp = this.data.backUpTo(join(scratchFolder(), 'backup.db'));
      while (!this.data.status.work) await Promise.resolve();
      playThrough(reopen(this.db, id));
      const { record, choosers } = loadGame(this.db, id);
      this.memory.byHand[id] = [...record.steps.keys()].filter((step) => choosers[step] === 'person');
      expect(await ratingChanges(this.db, this.queue, id)).toHaveLength(1);
      await backingUp;
      return [id];
    },
    resume: () => {
      const game = this.pick(homeOf(this.db, this.current).unfinished);
      return game && [this.play(game.match ? nextInMatch(this.db, game.id) : game.id)];
    },
    undo: () => {
      const game = this.pick(this.ownGames().filter(({ status }) => status !== 'abandoned'));
      if (!game || !reopen(this.db, game.id).opening().state.undo) return undefined;
      const copy = this.copied(game, undo(this.db, game.id));
      this.memory.bars[copy] = [...(this.memory.bars[game.id] ?? [])];
      const { revision } = reopen(this.db, copy).opening().state;
      this.memory.playedOut[copy] = this.memory.playedOut[game.id]?.map((step) => (step < revision ? step : undefined));
      // Undo only winds back an unfinished game that is in no statistics, so its choices still count as made by hand.
      if (!COUNTED.includes(game.origin) && game.status === 'unfinished')
        this.memory.byHand[copy] = this.memory.byHand[game.id]?.filter((step) => step < revision);
      return [game.id, this.play(copy)];
    },
    playThrough: () => {
      const game = this.pick(this.games.filter(({ choices, status }) => status === 'finished' && choices?.length));
      if (!game) return undefined;
      const newcomers = { player: profileSeat(this.db, this.current), expert: OCTOPUS };
      const copy = this.play(this.copied(game, playOnFrom(this.db, game.id, this.pick(game.choices).step, newcomers)));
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
        const { prompt, view } = (await openDrill(this.db, { ...deck, drillKey }, NAMES)).state;
        expect(isChoice(prompt)).toBe(true);
        await answerDrill(
          this.db,
          { ...deck, drillKey },
          findBot(deck.game, 'random')(prompt, () => view, this.draw),
        );
      }
    },
    today: () => {
      const { day, tried } = todayFor(this.db, this.current);
      const id = playDay(this.db, this.current, day, NAMES);
      this.memory.foreseen[id] = tried && tried.gameId !== id;
      return [this.play(id)];
    },
    harbour: async () => {
      const id = sailTo(this.db, this.current, this.pick(['anglerFinish', 'casinoFinish', 'anglerHeron']), NAMES);
      this.play(id);
      await creditFinished(this.db, this.queue, this.current);
      return [id];
    },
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
    // A sync tool renames an older copy over the database. The app plays on until it notices, and must lose nothing.
    replaceFile: async () => {
      const [older, live] = [this.backups.at(-1), liveFile(this.data.path)];
      if (!older || process.platform === 'win32') return undefined;
      copyFileSync(older.file, `${live}.synced`);
      renameSync(`${live}.synced`, live);
      const played = this.actions.start();
      const shown = this.showAll();
      if (this.draw(2)) await this.data.maintain();
      await this.data.close();
      this.data = await start(this.data.path);
      expect(this.data.status.trouble?.code).toBe('dataBehind');
      await this.data.restore(this.data.status.held[0]);
      this.queue = this.newQueue();
      expect(this.showAll()).toEqual(shown);
      return played;
    },
    restore: async () => {
      const backup = this.backups.at(-1);
      if (!backup) return;
      await this.data.restore(backup.file);
      [this.memory, this.queue] = [structuredClone(backup.memory), this.newQueue()];
      this.current = this.pick(this.profileIds());
      expect(this.showAll()).toEqual(backup.shown);
    },
  };

  /** Gathers everything that is stored about each profile, in a form that does not depend on today's date. */
  showAll() {
    const { db } = this;
    const show = (profileId) => ({
      statistics: profileStatistics(db, profileId),
      ratings: knownRatings(db, profileId),
      faces: faceCounts(db, profileId),
      voyage: loadProgress(db, profileId),
      opponents: opponentsMet(db, profileId),
      switches: usualSwitches(db)[profileId],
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

/** `games` must all have the same game and rules, and be in the order in which they were last played. */
function recountTotals(games, endOrder) {
  const ended = endOrder.flatMap((id) => games.filter((game) => game.id === id));
  const records = ended.filter(({ won, end, takeBacks }) => won && end.prompt.ending !== 'quit' && !takeBacks);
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

function listedGames(db, profileId, before) {
  const { games, more } = history(db, { profileId, before });
  return more ? [...games, ...listedGames(db, profileId, games.at(-1).id)] : games;
}

/** Checks a profile's figures against a recount, and returns the drills from the games that have just ended. */
function checkAgainstRecount(home, profileId, shown, endedBefore) {
  const games = home.games.flatMap((game) => {
    const seat = game.seats.findIndex((other) => other.profileId === profileId);
    const rivals = game.seats.filter((_, other) => other !== seat).map(identityOf);
    return seat < 0
      ? []
      : {
          ...game,
          seat,
          rivals,
          won: game.end.prompt.winner === seat,
          score: game.end.scores()[seat],
          helpedFrom: home.memory.helped[game.id]?.[seat],
          takeBacks: home.memory.takeBacks[game.id],
        };
  });
  const counted = games.filter(({ origin }) => COUNTED.includes(origin));
  const byKind = Object.groupBy(counted, (game) => `${game.record.game} ${kindOf(game)}`);
  expect(shown.statistics.map(({ game, rules }) => `${game} ${rules}`).sort()).toEqual(Object.keys(byKind).sort());
  for (const totals of shown.statistics)
    expect(totals).toMatchObject(recountTotals(byKind[`${totals.game} ${totals.rules}`], home.memory.ended));

  const faces = { player: Array(6).fill(0), computer: Array(6).fill(0) };
  for (const { throws, seat, seats } of counted.filter(({ origin }) => origin !== 'daily'))
    for (const [mover, face] of throws)
      if (mover === seat || seats[mover].computer) faces[mover === seat ? 'player' : 'computer'][face - 1]++;
  expect(shown.faces.map(({ counts }) => counts)).toEqual(Object.values(faces).filter(sum));

  const isUnaided = (id) => games.find((game) => game.id === id).helpedFrom === undefined;
  const matches = listedGames(home.db, profileId).filter(({ match }) => match);
  for (const { match, seats } of matches) {
    const seat = seats.findIndex((other) => other.profileId === profileId);
    const own = games.filter(({ id }) => match.games.some((game) => game.id === id));
    expect([match.wins[seat], match.helped[seat]]).toEqual([
      own.filter(({ won }) => won).length,
      own.some(({ id }) => !isUnaided(id)),
    ]);
  }
  expect(new Set(shown.opponents)).toEqual(new Set(games.flatMap(({ rivals }) => rivals)));

  expect(shown.tries.map(({ gameId, outcome }) => [gameId, outcome === 'won'])).toEqual(
    games
      .filter(({ origin }) => origin === 'daily')
      .sort((a, b) => a.id - b.id)
      .map(({ id, won }) => [id, won]),
  );

  const rated = home.memory.ended
    .flatMap((id) => games.filter((game) => game.id === id && ['played', 'daily'].includes(game.origin)))
    .filter(({ choices, seats }) => choices && seats.length === 2)
    .map((game) => {
      const until = Math.min(game.helpedFrom ?? Infinity, home.memory.playedOut[game.id]?.[game.seat] ?? Infinity);
      const unaided = game.choices.filter(({ seat, step }) => seat === game.seat && step < until);
      return { ...game, performance: performanceOf(evidenceIn(unaided), coachOf(game.record).ratingScale) };
    })
    .filter(({ performance }) => performance);
  const recounted = Object.entries(Object.groupBy(rated, (game) => `${game.record.game} ${kindOf(game)}`)).map(
    ([kind, ofKind]) => {
      const performances = ofKind.map(({ performance }) => performance);
      return [kind, ratingsAfter(performances, coachOf(ofKind[0].record).ratingScale).at(-1).rating];
    },
  );
  expect(shown.ratings.awaited).toEqual([]);
  expect(shown.ratings.known.map(({ game, rules, rating }) => [`${game} ${rules}`, rating]).sort()).toEqual(
    recounted.sort(),
  );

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

const OFTEN = [
  'start',
  'start',
  'undo',
  'takeBack',
  'playThrough',
  'discard',
  'drill',
  'switchProfile',
  'resume',
  'resume',
  'challenge',
];
const [LIVES, ACTIONS] = [sized(1, 4), sized(130, 200)];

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
        // A drill's due date may change only when the drill is answered or its mistake is made again.
        for (const { key: drill, dueOn, card } of name === 'drill' ? [] : before[profileId].drills)
          expect(
            shown.drills.find((other) => other.key === drill),
            name,
          ).toMatchObject({ card, dueOn: fresh.has(drill) ? '' : dueOn });
      }
    }
  },
);
