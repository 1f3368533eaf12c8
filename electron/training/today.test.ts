import { expect, test } from 'vitest';
import { readChallenge } from '../../engine/records/challenge.ts';
import { discardGame } from '../database/games.ts';
import { loadGame } from '../database/load-game.ts';
import { profileStatistics } from '../database/statistics.ts';
import { challengeCode, startChallenge } from './challenge.ts';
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
import { calendarOf, gameOfDay, playDay, streakOf, todayFor } from './today.ts';

const at = (day) => new Date(`${day}T21:00`).getTime();
const LAND_DAY = '2026-12-25';

test('the day alone fixes the game, and the three take turns', () => {
  expect(['2026-12-25', '2026-12-26', '2026-12-27'].map((day) => gameOfDay(day).game)).toEqual([
    'land',
    'casino',
    'angler',
  ]);
  // printf today/2026-12-25 | sha256sum
  expect(gameOfDay(LAND_DAY)).toMatchObject({
    houseRules: { landCounts: true, rounds: 50 },
    seed: '6af438b8af8682f58aeb32130ba9fce2',
  });
});

test('the first try has no coach, goes on the calendar and nowhere else; the second is practice', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const first = playDay(db, 1, LAND_DAY, NAMES, at(LAND_DAY));
  expect(playDay(db, 1, LAND_DAY, NAMES, at(LAND_DAY))).toBe(first);
  const live = reopen(db, first);
  playThrough(live, 2);
  expect([live.opening().origin, live.hint(), live.chance()]).toEqual(['daily', null, null]);
  playThrough(live);
  const second = reopen(db, playDay(db, 1, LAND_DAY, NAMES, at(LAND_DAY)));
  expect(second.opening()).toMatchObject({ origin: 'practice', hasCoach: true });
  playThrough(second);
  await newReviewQueue(db).sweep();
  discardGame(db, first);

  const { tries, streak } = calendarOf(db, 1, '2026-12', at('2026-12-26'));
  expect(tries).toEqual([
    {
      day: LAND_DAY,
      gameId: first,
      game: 'land',
      outcome: expect.stringMatching(/won|lost/),
      accuracy: expect.any(Number),
    },
  ]);
  expect([streak, profileStatistics(db, 1)]).toEqual([{ days: 1, longest: 1 }, []]);
});

test('discarding the first try does not earn another', () => {
  const db = scratchDatabase();
  newPlayer(db);
  discardGame(db, playDay(db, 1, LAND_DAY, NAMES, at(LAND_DAY)));
  expect(loadGame(db, playDay(db, 1, LAND_DAY, NAMES, at(LAND_DAY))).origin).toBe('practice');
  expect(todayFor(db, 1, at(LAND_DAY))).toMatchObject({ tried: { outcome: 'abandoned' }, streak: { days: 0 } });
});

test('after midnight, a button of yesterday’s card never spends today’s try', () => {
  const db = scratchDatabase();
  const [mei, bo] = [newPlayer(db).profileId, newPlayer(db, 'Bo').profileId];
  const tomorrow = at('2026-12-26');
  const first = playDay(db, mei, LAND_DAY, NAMES, at(LAND_DAY));
  expect(playDay(db, mei, LAND_DAY, NAMES, tomorrow)).toBe(first);
  discardGame(db, first);
  expect(loadGame(db, playDay(db, mei, LAND_DAY, NAMES, tomorrow))).toMatchObject({
    origin: 'practice',
    seed: gameOfDay(LAND_DAY).seed,
  });
  expect([LAND_DAY, '2026-12-27'].map((day) => playDay(db, bo, day, NAMES, tomorrow))).toEqual([null, null]);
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

test('a challenge gives a friend the sender’s seat and luck, as practice', () => {
  const [db, friends] = [scratchDatabase(), scratchDatabase()];
  const live = newLiveGame(db, 'casino', [CRAB, newPlayer(db)], 'ab'.repeat(16), { houseRules: { goal: 7500 } });
  expect(challengeCode(db, live.id, 1)).toBeNull();
  playThrough(live);
  newPlayer(friends, 'Bo');
  const taken = startChallenge(friends, readChallenge(challengeCode(db, live.id, 1)), 1, NAMES);
  playThrough(reopen(friends, taken));
  const { setup, steps, houseRules } = loadGame(db, live.id).record;
  expect(loadGame(friends, taken)).toMatchObject({
    origin: 'practice',
    record: { players: ['crab', 'Bo'], setup, steps, houseRules },
  });

  const chosen = newLiveGame(db, 'casino', [CRAB, { kind: 'profile', profileId: 1 }], 'unused', { seed: 'a word' });
  playThrough(chosen);
  expect(challengeCode(db, chosen.id, 1)).toBeNull();
});
