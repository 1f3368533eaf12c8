import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games/index.ts';
import { review } from '../../engine/records/review.ts';
import { markDaily } from '../database/dailies.ts';
import { discardGame } from '../database/games.ts';
import { loadGame } from '../database/load-game.ts';
import { profileStatistics } from '../database/statistics.ts';
import { dealChallenge, startChallenge } from './challenge.ts';
import { NAMES, newPlayer, newReviewQueue, playThrough, reopen, scratchDatabase } from '../testing.ts';
import { calendarOf, dailyResult, gameOfDay, playDay, streakOf, todayFor } from './today.ts';

const at = (day) => new Date(`${day}T21:00`).getTime();
const DAY = '2026-12-25';

test('the day alone fixes the game, and the two take turns', () => {
  expect(['2026-12-25', '2026-12-26', '2026-12-27'].map((day) => gameOfDay(day).game)).toEqual([
    'angler',
    'quayside',
    'angler',
  ]);
  // The expected seed is the start of the output of `printf today/2026-12-25 | sha256sum`.
  expect(gameOfDay(DAY).seed).toBe('6af438b8af8682f58aeb32130ba9fce2');
});

test('a try from an earlier release keeps its game, and so does its practice', () => {
  const db = scratchDatabase();
  newPlayer(db);
  // The earlier release chose quick Land as the game for this day.
  const first = startChallenge(db, { ...gameOfDay(DAY), game: 'land', houseRules: GAMES.land.quick }, 1, NAMES);
  markDaily(db, 1, first, { day: DAY, minutesEast: 0 });
  expect(todayFor(db, 1, at(DAY))).toMatchObject({ game: 'land', houseRules: GAMES.land.quick });
  expect(playDay(db, 1, DAY, NAMES, at(DAY))).toBe(first);
  playThrough(reopen(db, first));
  const again = playDay(db, 1, DAY, NAMES, at(DAY));
  playThrough(reopen(db, again));
  expect(loadGame(db, again).record.steps).toEqual(loadGame(db, first).record.steps);
});

test('Quayside has buy-outs, but a plain try from an earlier release stays plain and is compared apart', async () => {
  const [db, day] = [scratchDatabase(), '2026-12-26'];
  const [mei, bo] = [newPlayer(db).profileId, newPlayer(db, 'Bo').profileId];
  const plain = dealChallenge(db, { ...gameOfDay(day), houseRules: undefined }, mei, NAMES, 'daily');
  markDaily(db, mei, plain, { day, minutesEast: 0 });
  expect([mei, bo].map((id) => todayFor(db, id, at(day)).houseRules)).toEqual([{}, { buyOuts: true }]);
  const tries = [mei, bo].map((id) => playDay(db, id, day, NAMES, at(day)));
  for (const id of tries) playThrough(reopen(db, id));
  const again = [mei, bo].map((id) => playDay(db, id, day, NAMES, at('2026-12-27')));
  expect([tries[0], ...again.map((id) => loadGame(db, id).record.houseRules)]).toEqual([
    plain,
    undefined,
    { buyOuts: true },
  ]);
  const results = await Promise.all(tries.map((id) => dailyResult(db, newReviewQueue(db), id)));
  expect(results).toMatchObject([
    { rules: '{}', players: [{ profileId: mei }] },
    { rules: '{"buyOuts":true}', players: [{ profileId: bo }] },
  ]);
});

test('the result has a mark for each slip, and everyone who has finished the same game', async () => {
  const db = scratchDatabase();
  const [mei, bo, cy] = ['Mei', 'Bo', 'Cy'].map((name) =>
    playDay(db, newPlayer(db, name).profileId, DAY, NAMES, at(DAY)),
  );
  const queue = newReviewQueue(db);
  expect(await dailyResult(db, queue, mei)).toBeNull();
  for (const id of [mei, bo]) playThrough(reopen(db, id));
  playThrough(reopen(db, cy), 4);
  const { accuracy, slips, players } = await dailyResult(db, queue, mei);
  const { record, seats } = loadGame(db, mei);
  const own = review(record).players[seats.findIndex(({ profileId }) => profileId)];
  expect(accuracy).toBe(own.accuracy);
  expect(slips).toHaveLength(own.grades.inaccuracy + own.grades.mistake + own.grades.blunder);
  expect([slips.length > 0, players.map(({ profileId }) => profileId)]).toEqual([true, [1, 2]]);
});

test('the first try has no coach, and is a game played that goes on the calendar; the second is practice', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const first = playDay(db, 1, DAY, NAMES, at(DAY));
  expect(playDay(db, 1, DAY, NAMES, at(DAY))).toBe(first);
  const live = reopen(db, first);
  playThrough(live, 2);
  expect([live.opening().saved.origin, live.coach.hint(), live.coach.chance()]).toEqual(['daily', null, null]);
  playThrough(live);
  const second = reopen(db, playDay(db, 1, DAY, NAMES, at(DAY)));
  expect(second.opening().saved).toMatchObject({ origin: 'practice', countsFor: { coach: 'on' } });
  playThrough(second);
  await newReviewQueue(db).sweep();
  discardGame(db, first);

  const [{ tries }, { streak }] = [calendarOf(db, 1, '2026-12'), todayFor(db, 1, at('2026-12-26'))];
  expect(tries).toEqual([
    {
      day: DAY,
      profileId: 1,
      gameId: first,
      game: 'angler',
      rules: '{}',
      outcome: expect.stringMatching(/won|lost/),
      accuracy: expect.any(Number),
    },
  ]);
  expect(streak).toEqual({ days: 1, longest: 1 });
  expect(profileStatistics(db, 1)).toMatchObject([
    { game: 'angler', played: 1, rivalries: [{ opponent: 'computer:heron' }] },
  ]);
});

test('an earlier day’s result has the streak of that day', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const tries = ['2020-12-01', '2020-12-02', '2020-12-03', '2020-12-05'].map((day) =>
    playDay(db, 1, day, NAMES, at(day)),
  );
  for (const id of tries) playThrough(reopen(db, id));
  const results = await Promise.all(tries.map((id) => dailyResult(db, newReviewQueue(db), id)));
  expect(results.map(({ streak }) => streak.days)).toEqual([1, 2, 3, 1]);
});

test('discarding the first try does not earn another', () => {
  const db = scratchDatabase();
  newPlayer(db);
  discardGame(db, playDay(db, 1, DAY, NAMES, at(DAY)));
  expect(loadGame(db, playDay(db, 1, DAY, NAMES, at(DAY))).origin).toBe('practice');
  expect(todayFor(db, 1, at(DAY))).toMatchObject({ tried: { outcome: 'abandoned' }, streak: { days: 0 } });
});

test('after midnight, a button of yesterday’s card never spends today’s try', () => {
  const db = scratchDatabase();
  const [mei, bo] = [newPlayer(db).profileId, newPlayer(db, 'Bo').profileId];
  const tomorrow = at('2026-12-26');
  const first = playDay(db, mei, DAY, NAMES, at(DAY));
  expect(playDay(db, mei, DAY, NAMES, tomorrow)).toBe(first);
  discardGame(db, first);
  expect(loadGame(db, playDay(db, mei, DAY, NAMES, tomorrow))).toMatchObject({
    origin: 'practice',
    seed: gameOfDay(DAY).seed,
  });
  expect([DAY, '2026-12-27'].map((day) => playDay(db, bo, day, NAMES, tomorrow))).toEqual([null, null]);
  expect([mei, bo].map((profileId) => todayFor(db, profileId, tomorrow).tried)).toEqual([undefined, undefined]);
});

const zoned = (text) => ({ day: text.split(' ')[0], minutesEast: 60 * Number(text.split(' ')[1] ?? 0) });

test.each([
  ['today is still to play', ['2026-02-27', '2026-02-28'], '2026-03-01', 2, 2],
  ['a day was missed', ['2026-02-26', '2026-02-27'], '2026-03-01', 0, 2],
  ['a new run has begun', ['2026-01-01', '2026-01-02', '2026-01-04'], '2026-01-04', 1, 2],
  ['the clock was a year ahead once', ['2026-01-01', '2026-01-02', '2027-01-02'], '2026-01-03', 2, 2],
  ['a flight west has turned the date back', ['2026-01-01 9', '2026-01-02 9'], '2026-01-01 -8', 2, 2],
  ['the date line took a day', ['2026-01-01 -8', '2026-01-03 11'], '2026-01-03 11', 2, 2],
])('the streak when %s', (_case, days, today, current, longest) => {
  expect(streakOf(days.map(zoned), zoned(today))).toEqual({ days: current, longest });
});
