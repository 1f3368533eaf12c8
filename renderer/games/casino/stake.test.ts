import { expect, test } from 'vitest';
import { usualBets } from '../../../engine/games/casino/constants.ts';
import { chipsOf, RACK_CHIPS, stakeOf } from './stake.ts';

test.each([1, 7, 4947, 15_000])('with $%i, the rack’s marks are the usual stakes', (balance) => {
  const { quarter, half, all } = usualBets(balance);
  expect([0, 1 / 4, 1 / 2, 1].map((share) => stakeOf(share * RACK_CHIPS, balance))).toEqual([0, quarter, half, all]);
});

test('a typed stake takes at least one chip, and the last only if it is everything', () => {
  expect([1, 2500, 4999, 5000].map((stake) => chipsOf(stake, 5000))).toEqual([1, 10, 19, 20]);
});
