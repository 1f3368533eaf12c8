import { expect, test } from 'vitest';
import { position } from '../../testing.ts';
import { LAND_BOTS } from './bots.ts';
import { Player } from './player.ts';
import { terms } from './terms.ts';

test.each([
  [{}, -200],
  [{ due: 500, handlingFeeRate: 5 }, -525],
  [{ due: 5000, handlingFeeRate: 10 }, -5500],
  [{ due: 0, income: 1000, taxRate: 15 }, 850],
  [{ due: 0, income: 175, taxRate: 10 }, 157],
])('payDue under %j changes the money by %i', (mask, change) => {
  const player = new Player(0, () => {});
  terms.local(mask, () => player.payDue());
  expect(player.money).toBe(change);
});

test.each([
  ['bail yes', 1, 98_175],
  ['bail no', 2, 99_275],
])('%s means %i rounds in jail', (answer, rounds, money) => {
  const { jail, scores } = position('land', `two-dice yes, roll 4, roll 5, ${answer}`).view();
  expect([jail[0], scores[0]]).toEqual([rounds, money]);
});

test.each([
  [1099, { affordable: false, ruinous: false }],
  [1100, { affordable: true, ruinous: true }],
  [1300, { affordable: true, ruinous: true }],
  [1301, { affordable: true, ruinous: false }],
])('with $%i, an offer of land is %j', (money, quote) => {
  const game = position('land', 'two-dice no, roll 1');
  game.players[0].money = money;
  expect(game.prompt).toMatchObject({ question: 'buy', price: 1000, feeRate: 10, total: 1100, ...quote });
});

test('before a throw, each square in reach says what it holds', () => {
  const reach = position('land', 'two-dice no, roll 2, buy yes').preview();
  expect(reach).toHaveLength(12);
  expect(reach[0]).toEqual({ square: 1, points: 1, effect: 'buy', amount: 1100 });
  expect(reach[1]).toMatchObject({ effect: 'pay', amount: 500 });
  expect(reach[8].effect).toBe('jail');
});

test.each([
  ['greedy', { question: 'upgrade', level: 3 }, true],
  ['greedy', { question: 'buy', affordable: false }, false],
  ['greedy', { question: 'two-dice' }, false],
  ['greedy', { question: 'bail' }, false],
  ['steady', { question: 'upgrade', level: 1 }, true],
  ['steady', { question: 'upgrade', level: 2 }, false],
])('%s answers %j with %s', (bot, offer, yes) => {
  expect(
    LAND_BOTS[bot]({ kind: 'offer', level: 0, builds: /buy|upgrade/.test(offer.question), affordable: true, ...offer })
      .yes,
  ).toBe(yes);
});
