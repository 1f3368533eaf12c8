import { expect, test } from 'vitest';
import { hashSeed } from '../../engine/core/random.ts';
import { readChallenge, writeChallenge } from '../../engine/records/challenge.ts';
import { replay } from '../../engine/records/record.ts';
import { review } from '../../engine/records/review.ts';
import { revealFuture } from '../database/games.ts';
import { loadGame } from '../database/load-game.ts';
import { importRecord } from '../play/import.ts';
import { profileSeat } from '../play/new-game.ts';
import { playOnFrom, undo } from '../play/practice.ts';
import {
  CRAB,
  NAMES,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
} from '../testing.ts';
import { challengeCode, challengeResult, readOffer, startChallenge } from './challenge.ts';

const SEED = 'ab'.repeat(16);
const codeOf = (db, gameId) => challengeCode(db, newReviewQueue(db), gameId, 1);

async function takenUp(db, gameId) {
  const friends = scratchDatabase();
  newPlayer(friends, 'Bo');
  return [friends, startChallenge(friends, readChallenge(await codeOf(db, gameId)), 1, NAMES)];
}

test('a challenge gives a friend the sender’s seat and luck, outside the statistics', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'casino', [CRAB, newPlayer(db)], SEED, { houseRules: { goal: 7500 } });
  expect(await codeOf(db, live.id)).toBeNull();
  playThrough(live);
  const [friends, taken] = await takenUp(db, live.id);
  playThrough(reopen(friends, taken));
  const { setup, steps, houseRules } = loadGame(db, live.id).record;
  expect(loadGame(friends, taken)).toMatchObject({
    origin: 'challenge',
    record: { players: ['crab', 'Bo'], setup, steps, houseRules },
  });

  const chosen = newLiveGame(db, 'casino', [CRAB, { kind: 'profile', profileId: 1 }], 'unused', { seed: 'a word' });
  playThrough(chosen);
  expect(await codeOf(db, chosen.id)).toBeNull();
});

test('the sender’s score comes with it, the same play equals it, and a second try says so', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'angler', [CRAB, newPlayer(db)], SEED);
  const { winner } = playThrough(live).prompt;
  const { record } = loadGame(db, live.id);
  const score = {
    outcome: winner === 1 ? 'won' : 'lost',
    score: replay(record).scores()[1],
    accuracy: Math.round(100 * review(record).players[1].accuracy) / 100,
    aided: false,
  };
  const [friends, taken] = await takenUp(db, live.id);
  const resultOf = (id) => challengeResult(friends, newReviewQueue(friends), id);
  expect(await resultOf(taken)).toEqual({ toBeat: { ...score, seat: 1 }, name: 'Bo', own: null, changed: [] });
  playThrough(reopen(friends, taken));
  expect((await resultOf(taken)).own).toEqual(score);

  const again = undo(friends, taken);
  playThrough(reopen(friends, again));
  expect((await resultOf(again)).own).toMatchObject({ score: score.score, aided: true });
});

test('a score that was made with a hint says so', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'angler', [newPlayer(db), CRAB], SEED);
  live.coach.hint();
  playThrough(live);
  expect(readChallenge(await codeOf(db, live.id)).score.aided).toBe(true);
});

test('where land counts, the score to beat is the worth and not the money', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB], SEED, { houseRules: { rounds: 3, landCounts: true } });
  const { scores, worth } = playThrough(live).view;
  expect(worth[0]).toBeGreaterThan(scores[0]);
  expect(readChallenge(await codeOf(db, live.id)).score.score).toBe(worth[0]);
});

const CHALLENGE = { game: 'angler', seats: ['player', 'crab'], seed: SEED };

test.each([
  ['nothing', (db, id) => id, false],
  ['a hint and then Undo', (db, id) => (reopen(db, id).coach.hint(), undo(db, id)), true],
  ['Undo alone', undo, true],
  ['Play on from step 0', (db, id) => playOnFrom(db, id, 0, { player: profileSeat(db, 1) }), true],
  ['leaving a copy', (db, id) => (playOnFrom(db, id, 0, { player: profileSeat(db, 1) }), id), true],
  ['an export of the cards', (db, id) => (revealFuture(db, id), id), true],
  ['entering the code again', (db) => startChallenge(db, CHALLENGE, 1, NAMES), true],
  [
    'another profile’s try',
    (db, id) => (startChallenge(db, CHALLENGE, newPlayer(db, 'Bo').profileId, NAMES), id),
    false,
  ],
])('after %s, a challenge’s code says whether its score was aided', async (_, act, aided) => {
  const db = scratchDatabase();
  newPlayer(db);
  const first = startChallenge(db, CHALLENGE, 1, NAMES);
  playThrough(reopen(db, first), 6);
  const id = act(db, first);
  playThrough(reopen(db, id));
  expect(readChallenge(await codeOf(db, id)).score.aided).toBe(aided);
});

test('exporting a hinted game and importing it does not make its score unaided', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'angler', [newPlayer(db), CRAB], SEED);
  live.coach.hint();
  playThrough(live);
  const { id } = importRecord(db, loadGame(db, live.id).record);
  expect(readChallenge(await codeOf(db, id))).toMatchObject({ seed: SEED, score: undefined });
});

test('a stored import whose seed is wrong gives no code, and is exported without that seed', async () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'quayside', [newPlayer(db), CRAB], SEED);
  playThrough(live);
  const { id } = importRecord(db, loadGame(db, live.id).record);
  const exported = () => newReviewQueue(db).withTrueSeed(loadGame(db, id));
  expect((await exported()).seed).toBe(SEED);
  db.run('UPDATE games SET seed = ?, seed_hash = ? WHERE id = ?', 'cd'.repeat(16), hashSeed('cd'.repeat(16)), id);
  expect([await codeOf(db, id), await exported()]).toMatchObject([null, { seed: undefined, seedSha256: undefined }]);
});

const SCORE = { outcome: 'won', score: 30, accuracy: 0.9, aided: false };
const OLD_CHALLENGE = { game: 'quayside', seats: ['player', 'octopus'], seed: SEED, score: SCORE };

test.each([
  ['quayside', 'octopus', ['octopus']],
  ['angler', 'octopus', ['octopus']],
  ['quayside', 'heron', []],
  ['land', 'octopus', []],
])('a released code for %s against the %s names %j as changed', (game, rival, changed) => {
  expect(readOffer(writeChallenge({ game, seats: ['player', rival], seed: SEED })).changed).toEqual(changed);
});

test('a new code says nothing of a change, unless its game was begun against the earlier Octopus', async () => {
  const db = scratchDatabase();
  const octopus = { kind: 'computer', name: 'Octopus', opponent: 'octopus' };
  const live = newLiveGame(db, 'quayside', [newPlayer(db), octopus], SEED, { houseRules: { buyOuts: true } });
  playThrough(live);
  expect(readOffer(await codeOf(db, live.id))).toMatchObject({ houseRules: { buyOuts: true }, changed: [] });
  const [friends, taken] = await takenUp(db, live.id);
  playThrough(reopen(friends, taken));
  expect((await challengeResult(friends, newReviewQueue(friends), taken)).changed).toEqual([]);

  db.run(`UPDATE games SET revisions = '{}'`);
  const copy = undo(db, live.id);
  playThrough(reopen(db, copy));
  for (const id of [live.id, copy]) expect(readOffer(await codeOf(db, id)).changed).toEqual(['octopus']);
});

test('an old challenge says that the Octopus has changed, unless it was finished before the change', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const changedIn = async (id) => (await challengeResult(db, newReviewQueue(db), id)).changed;
  const first = startChallenge(db, OLD_CHALLENGE, 1, NAMES);
  playThrough(reopen(db, first), 6);
  expect(await changedIn(first)).toEqual(['octopus']);
  const again = undo(db, first);
  playThrough(reopen(db, again));
  expect(await changedIn(again)).toEqual(['octopus']);
  db.run(`UPDATE challenges SET own_revisions = '{}'`);
  expect(await changedIn(again)).toEqual([]);
});
