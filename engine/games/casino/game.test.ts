import { expect, test } from 'vitest';
import { position } from '../../testing.ts';
import { Board } from './board.ts';
import { CASINO_BOTS } from './bots.ts';

test.each([
  [145, [], 15],
  [144, [], 14],
  [145, [4], 29],
  [145, [4, 6], 29],
  [145, [3, 7], 15],
])('a square of %i whose owner also has %j fines %i', (price, owned, fine) => {
  const board = new Board(Array(38).fill(price));
  for (const square of owned) board.owners[square] = 0;
  expect(board.fineOn(5, 0)).toBe(fine);
});

test('a square that costs more than the balance is not offered', () => {
  const game = position('casino');
  game.players[0].balance = 9;
  game.apply({ kind: 'roll', face: 1 });
  expect(game.prompt).toMatchObject({ kind: 'roll', seat: 1 });
});

test('a bet says from what size its win ends the game', () => {
  const game = position('casino', 'roll 5, buy no, roll 1, buy no, roll 5');
  expect(game.prompt).toMatchObject({ kind: 'bet', balance: 5000, payout: 2, winningBet: 5001 });
  game.apply({ kind: 'bet', amount: 5000, call: 'low' });
  game.apply({ kind: 'roll', face: 3 });
  expect([game.scores()[0], game.prompt.kind]).toEqual([15_000, 'roll']);
});

test.each([
  ['simple', 5001, 100],
  ['simple', 40, 40],
  ['steady', 5001, 1251],
])('%s with %i bets %i on high', (bot, balance, amount) => {
  expect(CASINO_BOTS[bot]({ kind: 'bet', balance })).toEqual({ kind: 'bet', amount, call: 'high' });
});

test.each([
  [undefined, 5000],
  [{ goal: 7500 }, 1251],
  [{ goal: 7500, evenMoney: true }, 2501],
])('under %j, bold buys nothing and opens with a bet of %i', (houseRules, amount) => {
  const [offer, bet] = ['roll 5', 'roll 5, buy no, roll 1, buy no, roll 5'].map((steps) =>
    CASINO_BOTS.bold(position('casino', steps, { houseRules }).prompt),
  );
  expect([offer.yes, bet]).toEqual([false, { kind: 'bet', amount, call: 'high' }]);
});

test('the baselines never buy with their whole balance', () => {
  expect(CASINO_BOTS.simple({ kind: 'offer', question: 'buy', price: 90, balance: 90 }).yes).toBe(false);
});
