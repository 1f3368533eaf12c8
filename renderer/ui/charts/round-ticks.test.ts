import { expect, test } from 'vitest';
import { roundTicks } from './round-ticks.ts';

test('ticks are evenly numbered rounds, though rounds get shorter as seats go out', () => {
  const rounds = Array.from({ length: 21 }, (_, index) => Array(index < 10 ? 4 : 2).fill(index + 1)).flat();
  const turns = rounds.map((_, index) => index + 1);
  expect(roundTicks(turns, rounds, 6)).toEqual([
    { x: 17, round: 5 },
    { x: 37, round: 10 },
    { x: 49, round: 15 },
    { x: 59, round: 20 },
  ]);
});

test('a game that has hardly begun has its one round, and no points have no ticks', () => {
  expect(roundTicks([1, 2], [1, 1], 6)).toEqual([{ x: 1, round: 1 }]);
  expect(roundTicks([], [], 6)).toEqual([]);
});
