import { expect, test } from 'vitest';
import { cases, faultOf, position } from '../testing.ts';
import { readRecord } from './read-record.ts';
import { newRecord } from './record.ts';
import { review } from './review.ts';
import { verify } from './verify.ts';

const WIN_3000 = 'roll 5, buy no, roll 1, buy no, roll 5, bet 3000 high, roll 6';

test.each([
  [undefined, 11_000, 'roll'],
  [{ evenMoney: true }, 8000, 'roll'],
  [{ goal: 10_000 }, 11_000, 'over'],
  [{ goal: 11_000 }, 11_000, 'roll'],
])('under %j, a won bet of 3,000 leaves %i', (houseRules, balance, next) => {
  const game = position('casino', WIN_3000, { houseRules });
  expect([game.scores()[0], game.prompt.kind]).toEqual([balance, next]);
});

test.each([
  ['buy yes', 'buy no', 1],
  ['buy no', 'buy yes', 0],
  ['buy no', 'buy no', null],
])('a game of one round with "%s" and "%s" is won by %s', (first, second, winner) => {
  const game = position('land', `two-dice no, roll 1, ${first}, two-dice no, roll 2, ${second}`, {
    houseRules: { rounds: 1 },
  });
  expect(game.prompt).toMatchObject({ kind: 'over', winner, ending: 'roundLimit' });
});

test('the course shuffle gives the published deal, and verifies', () => {
  const record = newRecord('hook', ['lin', 'liz'], 'any', { courseShuffle: true });
  expect(record.setup).toEqual(cases('hook')[0].record.setup);
  expect(verify(readRecord(JSON.stringify(record))).cards).toBe(52);
});

test('the coach says that it is off', () => {
  expect(review(newRecord('casino', ['A', 'B'], 'any', { evenMoney: true }))).toEqual({ kind: 'off' });
});

test.each([
  [{ evenMoney: true }, 'unknownHouseRule'],
  [{ rounds: 0 }, 'houseRuleRange'],
  ['short', 'houseRules'],
])('a record of Land with the rules %j is refused as %s', (houseRules, code) => {
  expect(faultOf(() => readRecord(JSON.stringify({ ...cases('land')[0].record, houseRules }))).code).toBe(code);
});
