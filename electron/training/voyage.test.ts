import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import { HARBOURS } from '../../engine/voyage/coasts.ts';
import { guidedMoves, indexesInTry, positionOf } from '../../engine/voyage/positions.ts';
import { discardGame } from '../database/games.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { deleteProfile } from '../database/profiles.ts';
import { atOnce } from '../database/slices.ts';
import { undo } from '../play/practice.ts';
import { folderWith, start } from '../recovery/testing.ts';
import {
  CRAB,
  NAMES,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
  scratchFolder,
} from '../testing.ts';
import { creditFinished, harbourResult, sailTo } from './harbour-games.ts';
import { LessonTry } from './lesson-try.ts';
import { nextHarbour, skipHarbour, voyageOf } from './voyage.ts';

const harbour = (id) => HARBOURS.find((each) => each.id === id);
const starsAt = (db, id, profileId = 1) =>
  voyageOf(db, profileId)
    .coasts.flatMap(({ harbours }) => harbours)
    .find((card) => card.id === id).stars;
const resultOf = (db, gameId) => harbourResult(db, newReviewQueue(db), gameId);
const counted = (db) =>
  ['results', 'totals', 'rivalries', 'faces', 'rated_games'].flatMap((table) => db.all(`SELECT * FROM ${table}`));

function withMei() {
  const db = scratchDatabase();
  return [db, newPlayer(db)];
}

const rankedAt = (record, game = replay(record)) => adviceAt(coachOf(record), game, game.prompt).ranked;

/** Plays a saved game to its end, with the coach's best move at place 0 or its worst at -1. */
function playBy(db, id, place) {
  const live = reopen(db, id);
  for (let { state } = live.opening(); state.next !== 'end';) {
    const step = state.next === 'choice' && rankedAt(loadGame(db, id).record).at(place).step;
    ({ state } = live.act(state.revision, step ? { kind: 'choose', step } : { kind: 'skip' }));
  }
  return id;
}

function followGuide(live) {
  const rules = [];
  let { state } = live.opening();
  while (state.next !== 'end') {
    const { guide, next, revision } = state;
    expect(Boolean(guide)).toBe(next !== 'automatic');
    if (guide) rules.push(guide.rule);
    ({ state } = live.act(revision, guide?.step ? { kind: 'choose', step: guide.step } : { kind: 'skip' }));
  }
  return { rules, state };
}

function answerLesson(db, id, right, tries = 0, profileId = 1) {
  const lesson = new LessonTry(db, profileId, id);
  return indexesInTry(tries).map((index, place) => {
    const { step } = rankedAt(positionOf(harbour(id), index)).at(place < right ? 0 : -1);
    return atOnce(lesson.answering(place, step));
  });
}

test.each(HARBOURS.filter(({ kind }) => kind === 'first'))(
  '$id tells a rule with every move, ends in a win, and stops that profile’s tips for that game',
  async ({ id, game }) => {
    const [db, mei] = withMei();
    const gameId = sailTo(db, 1, id, NAMES);
    const seat = loadGame(db, gameId).seats.findIndex(({ computer }) => !computer);
    expect(reopen(db, gameId).coach.hint()).toBeNull();
    const { rules, state } = followGuide(reopen(db, gameId));
    expect([rules, state.prompt.winner]).toEqual([guidedMoves(harbour(id)).map(({ rule }) => rule), seat]);
    expect(await resultOf(db, gameId)).toMatchObject({ met: [], harbour: { stars: 0, goals: [] } });
    await newReviewQueue(db).sweep();
    expect([...counted(db), ...db.all('SELECT * FROM drills')]).toEqual([]);

    const taughtAt = (other) => newLiveGame(db, other, [newPlayer(db, `Bo ${other}`), mei]).opening().taught;
    expect([taughtAt(game), taughtAt(game === 'hook' ? 'land' : 'hook')]).toEqual([[1], []]);
  },
);

test('a first game takes no other answer than its own', () => {
  const [db] = withMei();
  const live = reopen(db, sailTo(db, 1, 'firstLand', NAMES));
  const { revision, guide, offeredOrders, mayGiveUp } = live.opening().state;
  const { state } = live.act(revision, { kind: 'choose', step: { ...guide.step, yes: !guide.step.yes } });
  expect([state.revision, state.guide.wrongAnswers, offeredOrders, mayGiveUp]).toEqual([revision, 1, [], []]);
  expect(followGuide(live).state.next).toBe('end');
});

test('a lesson gives stars by its right answers, keeps the best, and has other positions next time', () => {
  const [db] = withMei();
  newPlayer(db, 'Bo');
  const tries = [4, 2, 5].map((right, count) => [answerLesson(db, 'streets', right, count), starsAt(db, 'streets')]);
  expect(tries.map(([answers, best]) => [answers.at(-1).result.met.filter(Boolean).length, best])).toEqual([
    [2, 2],
    [0, 2],
    [3, 3],
  ]);
  const prompts = tries.flatMap(([answers]) => answers.map(({ options }) => JSON.stringify(options.chances)));
  expect(new Set(prompts).size).toBe(15);
  expect([starsAt(db, 'streets', 2), counted(db), db.all('SELECT * FROM drills')]).toEqual([null, [], []]);
});

test('a lesson’s position takes one answer, in its turn, and shows its lines only after it', () => {
  const [db] = withMei();
  const lesson = new LessonTry(db, 1, 'bait');
  const { step } = rankedAt(positionOf(harbour('bait'), 0))[0];
  for (const early of [() => lesson.showingLines(0), () => lesson.opening(1, NAMES)]) expect(early).toThrow('badCall');
  expect(atOnce(lesson.opening(0, NAMES)).state.view.hands.filter(Boolean)).toHaveLength(1);
  atOnce(lesson.answering(0, step));
  expect(() => atOnce(lesson.answering(0, step))).toThrow('badCall');
  expect(atOnce(lesson.showingLines(0)).lines).toHaveLength(2);
});

test.each(['lastCards', 'lastDraw'])(
  'the coach’s moves win %s with three stars, and its worst with none',
  async (id) => {
    const [db] = withMei();
    const stars = async (place) => (await resultOf(db, playBy(db, sailTo(db, 1, id, NAMES), place))).met;
    expect([await stars(-1), await stars(0)]).toEqual([Array(3).fill(false), Array(3).fill(true)]);
    expect([starsAt(db, id), counted(db)]).toEqual([3, []]);
  },
);

test.each(HARBOURS.filter(({ kind }) => kind === 'finish'))(
  '$id starts at the player’s choice, against its Otter',
  ({ id, otter }) => {
    const [db] = withMei();
    const { state, seats } = reopen(db, sailTo(db, 1, id, NAMES)).opening();
    expect(state).toMatchObject({ next: 'choice', undo: null, offersPlayOut: false, offeredOrders: [] });
    expect([seats[state.prompt.seat].profileId, seats[1 - state.prompt.seat].strength]).toEqual([1, otter]);
  },
);

test('a hint or an undo costs the stars, and the next try has another position', async () => {
  const [db] = withMei();
  const helped = sailTo(db, 1, 'lastCards', NAMES);
  expect([
    sailTo(db, 1, 'lastCards', NAMES),
    gameSummary(db, helped).countsFor.seats.flatMap((seat) => seat.helpCosts),
  ]).toEqual([helped, ['stars']]);
  reopen(db, helped).coach.hint();
  expect(await resultOf(db, playBy(db, helped, 0))).toMatchObject({ met: Array(3).fill(false), whyNot: 'helped' });

  const undone = sailTo(db, 1, 'lastCards', NAMES);
  expect(loadGame(db, undone).record.setup).not.toEqual(loadGame(db, helped).record.setup);
  playThrough(reopen(db, undone), 1);
  expect(await resultOf(db, playBy(db, undo(db, undone), 0))).toBeNull();
  expect(starsAt(db, 'lastCards')).toBe(0);
});

test('stars are credited though the result was never shown, and outlive their game but not their profile', async () => {
  const [db] = withMei();
  const gameId = playBy(db, sailTo(db, 1, 'lastCards', NAMES), 0);
  expect(nextHarbour(db, 1).number).toBe(HARBOURS.indexOf(harbour('lastCards')) + 2);
  await creditFinished(db, newReviewQueue(db), 1);
  discardGame(db, gameId);
  expect(starsAt(db, 'lastCards')).toBe(3);
  deleteProfile(db, 1);
  expect(db.all('SELECT * FROM voyages')).toEqual([]);
});

test('the route goes on from the last visit, and spares someone the first game of a game that they know', () => {
  const [db] = withMei();
  const next = (profileId = 1) => nextHarbour(db, profileId)?.id;
  expect(next()).toBe('firstQuayside');
  skipHarbour(db, 1, 'firstQuayside');
  expect([next(), newLiveGame(db, 'quayside', [{ kind: 'profile', profileId: 1 }, CRAB]).opening().taught]).toEqual([
    HARBOURS[1].id,
    [],
  ]);
  for (const { id } of HARBOURS) skipHarbour(db, 1, id);
  answerLesson(db, HARBOURS[1].id, 5);
  expect(next()).toBe(HARBOURS.slice(2).find(({ kind }) => kind !== 'first').id);
  db.run('UPDATE voyages SET stars = 3');
  expect(next()).toBeUndefined();

  newLiveGame(db, 'casino', [newPlayer(db, 'Bo'), CRAB]);
  expect(next(2)).toBe(HARBOURS.find(({ game, kind }) => game === 'casino' && kind !== 'first').id);
});

test('a profile from an earlier release can sail, and a backup brings its stars back', async () => {
  const data = await start(folderWith('version-5'));
  answerLesson(data.db, 'stakes', 5);
  const backup = join(scratchFolder(), 'backup.db');
  await data.backUpTo(backup);
  answerLesson(data.db, 'bait', 3);
  await data.restore(backup);
  expect([starsAt(data.db, 'stakes'), starsAt(data.db, 'bait')]).toEqual([3, null]);
});
