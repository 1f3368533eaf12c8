import { expect, test } from 'vitest';
import { readBet } from './read-bet.ts';

const RANGE = { smallestBet: 1, balance: 1000 };

test.each(['1000', '1,000', ' 1000 ', '１０００', '１，０００', '$1,000', '1 000'])('"%s" is 1,000', (typed) => {
  expect(readBet(typed, RANGE, 'en')).toEqual({ amount: 1000 });
});

test.each([
  [' ', 'empty'],
  ['0', 'tooSmall'],
  ['-5', 'tooSmall'],
  ['1.5', 'fraction'],
  ['1.000', 'ambiguous'],
  ['1,5', 'notNumber'],
  ['1e3', 'notNumber'],
  ['1001', 'tooLarge'],
])('"%s" is refused as %s', (typed, problem) => {
  expect(readBet(typed, RANGE, 'en')).toEqual({ problem });
});
