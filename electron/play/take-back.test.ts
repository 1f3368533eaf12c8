import { expect, test } from 'vitest';
import { readChallenge } from '../../engine/records/challenge.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { faceCounts, profileStatistics, wealthIn } from '../database/statistics.ts';
import {
  answering,
  CRAB,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
} from '../testing.ts';
import { challengeCode } from '../training/challenge.ts';
import { createRematch, nextInMatch } from './next-game.ts';
import { takeBack } from './take-back.ts';

const SEED = 'cd'.repeat(16);
const stateOf = (db, id) => reopen(db, id).opening().state;

function family(game, { seed = SEED, others = [], ...options } = {}) {
  const db = scratchDatabase();
  const seats = [newPlayer(db, 'Ada'), newPlayer(db, 'Bo'), ...others];
  return { db, seats, live: newLiveGame(db, game, seats, seed, options) };
}

function playUntil(live, isWanted) {
  let { state } = live.opening();
  while (!isWanted(state)) state = playThrough(live, 1);
  return state;
}

test('two people make a game friendly, unless they decline, choose the seed, or have no choices to make', () => {
  const { db, seats, live } = family('quayside');
  const originOf = (...table) => loadGame(db, newLiveGame(db, ...table).id).origin;
  expect([
    loadGame(db, live.id).origin,
    originOf('land', [seats[0], { kind: 'guest', name: 'Gran' }, CRAB]),
    originOf('land', [seats[0], CRAB], SEED, { isFriendly: true }),
    originOf('land', seats, SEED, { isFriendly: false }),
    originOf('land', seats, SEED, { seed: 'a word' }),
    originOf('hook', seats),
  ]).toEqual(['friendly', 'friendly', 'played', 'played', 'practice', 'played']);
});

test.each([true, false])('a rematch is friendly if the game was: %s', (isFriendly) => {
  const { db, live } = family('angler', { isFriendly });
  playThrough(live);
  expect(loadGame(db, createRematch(db, live.id)).origin).toBe(isFriendly ? 'friendly' : 'played');
  expect(gameSummary(db, live.id).countsFor.seats.map(({ rated }) => rated)).toEqual([!isFriendly, !isFriendly]);
});

test.each(['quayside', 'angler', 'land', 'casino'])('a take-back in %s leaves all as before the move', (game) => {
  const { db, live } = family(game, { others: [CRAB] });
  playThrough(live, 9);
  const asked = playUntil(live, ({ next, prompt }) => next === 'choice' && prompt.seat === 1 && prompt.kind !== 'bet');
  const stored = () => [
    ...['steps', 'ledger', 'accounts', 'totals'].map((table) => db.all(`SELECT * FROM ${table}`)),
    db.all('SELECT turns, rounds, step_count FROM games'),
    [1, 2].map((profileId) => faceCounts(db, profileId)),
  ];
  const before = stored();
  playThrough(live, 1);
  playUntil(live, ({ next }) => next === 'choice' || next === 'uncover');
  expect(stored()).not.toEqual(before);
  takeBack(db, live.id);
  expect(stored()).toEqual(before);
  expect(stateOf(db, live.id)).toMatchObject({ revision: asked.revision, prompt: asked.prompt });
  expect(gameSummary(db, live.id)).toMatchObject({ status: 'unfinished', origin: 'friendly', takeBacks: 1 });
});

test('each take-back goes one move further, and a table that missed one cannot save', () => {
  const { db, live } = family('quayside');
  const revisions = [1, 2, 3].map(() => [playUntil(live, ({ next }) => next === 'choice'), playThrough(live, 1)][0]);
  for (const { revision } of revisions.toReversed()) {
    takeBack(db, live.id);
    expect(stateOf(db, live.id).revision).toBe(revision);
  }
  expect(() => takeBack(db, live.id)).toThrow('nothingToUndo');
  expect(() => playThrough(live, 1)).toThrow('notPlayable');
  expect(playThrough(reopen(db, live.id)).next).toBe('end');
});

test('a bet stands once its die is thrown, and so does declining one whose die has been seen', () => {
  for (const answer of [{ kind: 'choose', step: { kind: 'bet', amount: 5, call: 'low' } }, answering('bet', false)]) {
    const { db, live } = family('casino');
    const { revision } = playUntil(live, ({ prompt }) => prompt.kind === 'bet');
    let { state } = live.act(revision, answer);
    if (answer.step.kind === 'answer') {
      expect(state.undo.barredBy).toBeUndefined();
      ({ state } = live.act(state.revision, { kind: 'go' }));
    }
    expect([state.undo.barredBy, stateOf(db, live.id).undo.barredBy]).toEqual(['bet', 'bet']);
    expect(() => takeBack(db, live.id)).toThrow('nothingToUndo');
    playUntil(live, ({ undo }) => !undo.barredBy);
    takeBack(db, live.id);
    expect(stateOf(db, live.id).revision).toBeGreaterThan(revision + 1);
  }
});

test('nobody is brought back who has given up, and a rated or finished game has no take-backs', () => {
  const { db, seats, live } = family('land', { others: [CRAB] });
  const { revision } = playThrough(live, 4);
  live.act(revision, { kind: 'quit', seat: 1 });
  const [rated, finished] = [{ isFriendly: false }, {}].map((options) =>
    newLiveGame(db, 'angler', seats, SEED, options),
  );
  playThrough(rated, 6);
  playThrough(finished);
  for (const { id } of [live, rated, finished]) expect(() => takeBack(db, id)).toThrow('nothingToUndo');
});

test('a game with a take-back counts and its match goes on, but it sets no record, and its code says so', async () => {
  const { db, live } = family('quayside', { winsNeeded: 2 });
  playThrough(live, 5);
  live.coach.hint();
  takeBack(db, live.id);
  const { winner } = playThrough(reopen(db, live.id)).prompt;
  const totals = () => profileStatistics(db, winner + 1)[0];
  expect(totals()).toMatchObject({ played: 1, won: 1, abandoned: 0, bestScore: null, fastestWin: null });
  expect(readChallenge(await challengeCode(db, newReviewQueue(db), live.id, 1)).score.aided).toBe(true);
  const next = nextInMatch(db, live.id);
  expect(gameSummary(db, next)).toMatchObject({ origin: 'friendly', takeBacks: 0, match: { takeBacks: 1 } });
  playThrough(reopen(db, next));
  expect([1, 2].some((profileId) => profileStatistics(db, profileId)[0].bestScore > 0)).toBe(true);
});

test('the Casino balance follows a friendly game of any size', () => {
  const { db, seats, live } = family('casino');
  expect(wealthIn(db, 1, 'land')).toBeNull();
  const scores = [live, newLiveGame(db, 'casino', [...seats, CRAB], 'three')].map(
    (game) => playThrough(game).view.scores[0],
  );
  expect(wealthIn(db, 1, 'casino')).toEqual({ latestBalance: scores[1], gain: scores[0] + scores[1] - 10_000 });
});

test('without the cover each hand shows on its own turn only, here and in the rematch, but never in a rated game', () => {
  const { db, seats, live } = family('angler', { others: [CRAB] });
  expect(live.opening().state.next).toBe('uncover');
  for (let state = live.switchCover(false); state.next !== 'end'; state = playThrough(live, 1)) {
    expect(state.next).not.toBe('uncover');
    if (state.next === 'choice')
      expect(state.view.hands.map(Boolean)).toEqual([0, 1, 2].map((seat) => seat === state.prompt.seat));
  }
  const rematch = reopen(db, createRematch(db, live.id));
  expect([rematch.opening().state.next, rematch.switchCover(true).isUncovered]).toEqual(['choice', false]);
  expect(() => newLiveGame(db, 'angler', seats, SEED, { isFriendly: false }).switchCover(false)).toThrow('badCall');
});

test.each(['angler', 'land', 'casino'])('a friendly game of %s for three has a hint that can be played', (game) => {
  const { db, seats, live } = family(game, { others: [CRAB] });
  const { revision, prompt } = playUntil(live, ({ next }) => next === 'choice');
  expect(live.act(revision, { kind: 'choose', step: live.coach.suggestion() }).state.revision).toBeGreaterThan(
    revision,
  );
  expect(loadGame(db, live.id).helpedFrom).toEqual([0, 1, 2].map((seat) => (seat === prompt.seat ? revision : null)));
  const strict = newLiveGame(db, game, seats, SEED, { isFriendly: false });
  playUntil(strict, ({ next }) => next === 'choice');
  expect(strict.coach.suggestion()).toBeNull();
});
