import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games/index.ts';
import { review } from '../../engine/records/review.ts';
import { discardGame } from '../database/games.ts';
import { loadGame } from '../database/load-game.ts';
import { undo } from '../play/practice.ts';
import { liveFile } from '../recovery/paths.ts';
import { folderWith, start, withSqlite } from '../recovery/testing.ts';
import {
  countsFor,
  CRAB,
  NAMES,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
  storeBotGame,
} from '../testing.ts';
import { habitsOf } from './habits.ts';
import { checkedRatings, currentLadder, currentRatings, knownRatings, ratingChanges } from './ratings.ts';
import { playDay } from './today.ts';

const ratings = async (db, profileId = 1) => (await currentRatings(db, newReviewQueue(db), profileId)).known;
const ratedSeats = (db, id) => countsFor(db, id).seats.flatMap(({ rated }, seat) => (rated ? seat : []));
const changes = (db, gameId) => ratingChanges(db, newReviewQueue(db), gameId);

function withPlayer() {
  const db = scratchDatabase();
  return [db, newPlayer(db)];
}

test('a well-played loss raises the rating, and the card, the profile and the review agree', async () => {
  const [db] = withPlayer();
  storeBotGame(db, 'angler', ['greedy', 'greedy'], 'first');
  const [{ rating: before }] = await ratings(db);
  const lost = storeBotGame(db, 'angler', ['expert', 'expert'], 'loss 4', { rival: 'octopus' });
  const told = review(loadGame(db, lost).record);
  const [[card], [profile]] = [await changes(db, lost), await ratings(db)];
  expect([told.verdict.winner, card.change > 0]).toEqual([1, true]);
  expect(card).toEqual({
    seat: 0,
    strength: told.players[0].rating,
    isOld: false,
    isProvisional: true,
    rating: profile.rating,
    margin: profile.margin,
    change: profile.rating - before,
  });

  storeBotGame(db, 'angler', ['random', 'greedy'], 'later');
  expect(await changes(db, lost)).toEqual([card]);
});

test('a rating is provisional until its fifth game, on the card and the profile alike', async () => {
  const [db] = withPlayer();
  const seen = [];
  for (const seed of 'abcde') {
    const [card] = await changes(db, storeBotGame(db, 'casino', ['steady', 'simple'], seed));
    seen.push([card.isProvisional, (await ratings(db))[0].isProvisional]);
  }
  expect(seen).toEqual([...Array(4).fill([true, true]), [false, false]]);
});

test('only unaided games for two that count are rated, with each variant apart', async () => {
  const [db, mei] = withPlayer();
  const hinted = newLiveGame(db, 'angler', [mei, CRAB]);
  hinted.coach.hint();
  const unrated = [
    hinted,
    newLiveGame(db, 'angler', [mei, CRAB], 'unused', { seed: 'chosen' }),
    newLiveGame(db, 'quayside', [mei, CRAB, { ...CRAB, name: 'Crab 2' }]),
    newLiveGame(db, 'casino', [mei, CRAB], 'test', { houseRules: { goal: 7500 } }),
    newLiveGame(db, 'hook', [mei, CRAB]),
  ];
  unrated.forEach((live) => playThrough(live));
  expect([await ratings(db), unrated.flatMap(({ id }) => ratedSeats(db, id))]).toEqual([[], []]);

  storeBotGame(db, 'land', ['steady', 'greedy'], 'test', { houseRules: GAMES.land.quick });
  storeBotGame(db, 'land', ['steady', 'greedy'], 'test');
  storeBotGame(db, 'quayside', ['keen', 'greedy'], 'test');
  const today = playDay(db, 1, '2026-12-26', NAMES, new Date('2026-12-26T12:00').getTime());
  playThrough(reopen(db, today));
  expect((await ratings(db)).map(({ game, rules }) => game + rules).sort()).toEqual(
    ['land{}', `land${JSON.stringify(GAMES.land.quick)}`, 'quayside{}', 'quayside{"buyOuts":true}'].sort(),
  );
});

test('discarding, undoing and giving up all leave the same choices rated', async () => {
  const endings = [discardGame, undo, (db, id) => reopen(db, id).act(0, { kind: 'quit', seat: 0 })];
  const found = [];
  for (const end of endings) {
    const [db, mei] = withPlayer();
    const live = newLiveGame(db, 'casino', [mei, CRAB]);
    playThrough(live, 14);
    expect(await ratings(db)).toEqual([]);
    end(db, live.id);
    found.push((await ratings(db)).map(({ rating }) => rating));
  }
  expect(found).toEqual(Array(3).fill([expect.any(Number)]));
  expect(new Set(found.flat()).size).toBe(1);
});

test('an abandoned game is rated, unless it had no choice', async () => {
  const [db, mei] = withPlayer();
  discardGame(db, newLiveGame(db, 'angler', [mei, CRAB]).id);
  expect(await ratings(db)).toEqual([]);
  const live = newLiveGame(db, 'angler', [mei, CRAB]);
  playThrough(live, 20);
  discardGame(db, live.id);
  expect((await ratings(db))[0].history).toHaveLength(1);
});

test('two friends at one table are each rated by their own choices', async () => {
  const [db, mei] = withPlayer();
  const live = newLiveGame(db, 'casino', [mei, newPlayer(db, 'Bo')], 'test', { isFriendly: false });
  playThrough(live);
  const strengths = review(loadGame(db, live.id).record).players.map(({ rating }) => rating);
  expect((await changes(db, live.id)).map(({ strength }) => strength)).toEqual(strengths);
});

test('the ladder has the characters’ ratings, and the player’s once they have one', async () => {
  const [db] = withPlayer();
  const ladder = () => currentLadder(db, newReviewQueue(db), { profileId: 1, game: 'angler', rules: '{}' });
  expect((await ladder()).own).toBeUndefined();
  storeBotGame(db, 'angler', ['random', 'greedy'], 'a');
  const { characters } = GAMES.angler.play.evaluator({}, 2).ratingScale;
  expect(await ladder()).toMatchObject({ own: { rating: (await ratings(db))[0].rating }, characters });
  expect(await ratings(db)).toMatchObject([{ octopus: characters.octopus }]);
});

test('games from before there were ratings count, first tries among them, and copies do not', async () => {
  const folder = folderWith('version-3-copies');
  // Games 1 and 3 are for two players, 4 and 6 are copies, 7 is for three, and 8 and 9 are unfinished daily games.
  withSqlite(liveFile(folder), (old) => old.exec(`UPDATE games SET status = 'abandoned' WHERE id = 8`));
  const { db } = await start(folder);
  expect(db.all('SELECT game_id AS id FROM rated_games ORDER BY game_id').map(({ id }) => id)).toEqual([1, 3, 8]);
  expect(await ratings(db, 2)).toMatchObject([{ game: 'angler', rating: expect.any(Number) }]);
});

test('a result says why it does not count, but only where it could have', () => {
  const [db, mei] = withPlayer();
  const win = (options) => storeBotGame(db, 'land', ['timely', 'random'], 'win', options);
  const loss = (options) => storeBotGame(db, 'land', ['random', 'steady'], 'loss', options);
  const forThree = newLiveGame(db, 'quayside', [mei, CRAB, { ...CRAB, name: 'Crab 2' }]);
  playThrough(forThree, 1);
  expect(forThree.coach.hint()).not.toBeNull();
  expect(playThrough(reopen(db, forThree.id)).prompt.winner).not.toBe(0);
  const cases = [
    [win({ houseRules: GAMES.land.quick }), null],
    [win({ helpedFrom: 0 }), 'coached'],
    [win({ helpedFrom: 30 }), 'partlyCoached'],
    [loss({ helpedFrom: 0 }), 'coached'],
    [loss({ helpedFrom: 30 }), 'partlyCoached'],
    [forThree.id, null],
    [win({ origin: 'practice', helpedFrom: 0 }), 'practiceWin'],
    [loss({ origin: 'practice', helpedFrom: 0 }), null],
    [win({ houseRules: { rounds: 200 } }), 'houseRulesWin'],
  ];
  expect(cases.map(([id]) => countsFor(db, id).seats[0].whyNot)).toEqual(cases.map(([, why]) => why));
});

test('a late hint leaves the choices before it rated, exactly as if the game had ended there', async () => {
  const found = [];
  for (const playsOn of [false, true]) {
    const [db, mei] = withPlayer();
    const live = newLiveGame(db, 'angler', [mei, CRAB]);
    playThrough(live, 14);
    if (playsOn) {
      live.coach.hint();
      playThrough(live, 6);
    }
    discardGame(db, live.id);
    found.push((await changes(db, live.id)).map(({ strength }) => strength));
  }
  expect(found).toEqual([[expect.any(Number)], found[0]]);
});

test('a rating whose games await a review says so, whether it is new, out of date or an earlier coach’s', async () => {
  const [db] = withPlayer();
  const awaited = [{ game: 'angler', rules: '{}' }];
  const checked = () => checkedRatings(db, newReviewQueue(db), 1);
  storeBotGame(db, 'angler', ['greedy', 'greedy'], 'first');
  expect(knownRatings(db, 1)).toEqual({ known: [], awaited });
  const known = await ratings(db);
  expect([knownRatings(db, 1), await checked()]).toEqual(Array(2).fill({ known, awaited: [] }));
  db.run(`UPDATE reviews SET evaluator = 'an older one'`);
  expect(await checked()).toEqual({ known: [{ ...known[0], isOld: true }], awaited });
  await ratings(db);
  storeBotGame(db, 'angler', ['greedy', 'greedy'], 'second');
  expect(knownRatings(db, 1)).toEqual({ known, awaited });
});

/** Stores three games that an older coach rated far lower than the present one does. */
async function underNewCoach() {
  const [db] = withPlayer();
  for (const seed of ['a', 'b', 'c']) storeBotGame(db, 'casino', ['simple', 'steady'], seed);
  const [fresh] = await ratings(db);
  db.run(`UPDATE reviews SET evaluator = 'an older one', strength = strength - 500`);
  return { db, fresh, old: { ...knownRatings(db, 1).known[0], isOld: true }, queue: newReviewQueue(db) };
}
const CASINO = { profileId: 1, game: 'casino', rules: '{}' };

test('the old rating stands, marked as such, until the last game has been reviewed again', async () => {
  const { db, fresh, old, queue } = await underNewCoach();
  expect(old.rating).toBeLessThan(fresh.rating - 100);
  expect((await checkedRatings(db, queue, 1)).known).toEqual([old]);
  await queue.catchUp([3, 2]);
  expect(knownRatings(db, 1)).toEqual({ known: [old], awaited: [{ game: 'casino', rules: '{}' }] });
  await queue.catchUp([1]);
  expect(await checkedRatings(db, queue, 1)).toEqual({ known: [fresh], awaited: [] });
});

test('no screen waits for old games to be reviewed again, and a result waits only for its own', async () => {
  const { db, old, queue } = await underNewCoach();
  expect((await currentLadder(db, queue, CASINO)).own).toEqual({
    rating: old.rating,
    margin: old.margin,
    isOld: true,
    isProvisional: old.isProvisional,
  });
  expect((await habitsOf(db, queue, CASINO)).games).toBe(3);
  await queue.catchUpWithLatest();
  const [card] = await ratingChanges(db, queue, storeBotGame(db, 'casino', ['simple', 'steady'], 'new'));
  expect([card.isOld, card.rating - card.change, queue.reviewed]).toEqual([true, old.rating, ['new']]);
});

test('a new game does not wait for the rest of a batch of old ones', async () => {
  const { db, queue } = await underNewCoach();
  const latest = storeBotGame(db, 'casino', ['simple', 'steady'], 'new');
  await Promise.all([queue.catchUp([1, 2, 3]), queue.requireMissing([latest])]);
  expect(queue.reviewed).toEqual(['c', 'new', 'b', 'a']);
});

test('a damaged game does not keep the rating old', async () => {
  const { db, queue } = await underNewCoach();
  db.run(`UPDATE steps SET step = 'roll 9' WHERE game_id = 2 AND number = 1`);
  await queue.sweep();
  expect(await checkedRatings(db, queue, 1)).toMatchObject({ known: [{ isOld: false }], awaited: [] });
});
