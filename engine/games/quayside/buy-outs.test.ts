import { expect, test } from 'vitest';
import { playBotGame } from '../../records/arena.ts';
import { newRecord, replay } from '../../records/record.ts';
import { table } from './testing.ts';

const BUY_OUTS = { buyOuts: true };

/** Writes the start of the board as `table` reads it. */
const boardOf = ({ plots }, length) =>
  plots
    .slice(0, length)
    .map((plot) => (!plot ? '+' : plot.owner === null ? '.' : (plot.hasHouse ? 'ABCD' : 'abcd')[plot.owner]))
    .join('');

test.each([
  ['the end of a street', '+bbb', {}, 'buyOut', '+bba', [8, 12]],
  ['the middle of a street', '+bbbbb', {}, 'buyOut', '+bbabb', [6, 14]],
  ['a street of two', '+.bb', {}, 'buyOut', '+.ba', [9, 11]],
  ['a plot beside one’s own street', '+aabb', {}, 'buyOut', '+aaab', [9, 11]],
  ['a plot between houses', '+.BbB', {}, 'buyOut', '+.BaB', [8, 12]],
  ['a plot for one’s last coin', '+bbb', { coins: [3, 10] }, 'buyOut', '+bba', [0, 13]],
  ['a plot that the lap pays for', '+bbb', { coins: [0, 10], squares: [27, 0] }, 'buyOut', '+bab', [2, 13]],
  ['a third seat’s street', '+ccc', { seats: 4, coins: [5, 6, 7, 8] }, 'buyOut', '+cca', [2, 6, 10, 8]],
  ['a plot that costs one coin too many', '+bbb', { coins: [2, 10] }, 'toll', '+bbb', [0, 12]],
  ['a plot too dear even with the lap', '+bbbbbb', { coins: [0, 9], squares: [27, 0] }, 'toll', '+bbbbbb', [0, 14]],
  ['a street, with no coins', '+bbb', { coins: [0, 10] }, 'toll', '+bbb', [0, 10]],
  ['a house in a street', '+bbB', {}, 'toll', '+bbB', [5, 15]],
  ['a lone house', '+..B', {}, 'toll', '+..B', [9, 11]],
  ['a lone plot, with no coins', '+..b', { coins: [0, 10] }, 'take', '+..a', [0, 10]],
  ['one’s own street', '+aaa', {}, 'house', '+aaA', [11, 9]],
])('with buy-outs, landing on %s', (_, board, changes, effect, after, coins) => {
  const game = table(board, [3, 3, 3, 3], { ...BUY_OUTS, coins: [11, 9], ...changes });
  const [{ move }] = game.preview();
  const landed = game.apply({ kind: 'take', face: 3 }).at(-1);
  expect([landed.effect, boardOf(game.view(), board.length), game.view().coins]).toEqual([effect, after, coins]);
  expect(landed).toMatchObject(move);
});

test('a buy-out changes the scores by the toll, the buyer’s gain and the broken street', () => {
  const landed = table('+abbbbb', [2, 2, 2, 2], BUY_OUTS).apply({ kind: 'take', face: 2 }).at(-1);
  expect(landed).toMatchObject({ toll: 5, gain: 3, street: 2, changes: [3 - 5, 5 + 16 - 25] });
});

test.each([
  ['+bbb', true, 3],
  ['+bbB', true, undefined],
  ['+bbb', false, undefined],
])('two coins on %s, with buy-outs %s, fall short of the price %s', (board, buyOuts, price) => {
  expect(table(board, [3, 3, 3, 3], { buyOuts, coins: [2, 10] }).prompt.moves[0].price).toBe(price);
});

test.each([
  [false, ['exposed 0', 'safe 3', 'safe 6', 'safe 3', 'safe 2']],
  [true, ['exposed 0', 'exposed 3', 'safe 6', 'exposed 3', 'safe 2']],
])('with buy-outs %s, the view says which plots can be lost, and their tolls', (buyOuts, expected) => {
  const plots = table('+abBbA', [1, 1, 1, 1], { buyOuts }).view().plots.slice(1, 6);
  expect(plots.map(({ isExposed, toll }) => `${isExposed ? 'exposed' : 'safe'} ${toll}`)).toEqual(expected);
});

test.each([[[11, 10]], [[12, 11, 10]], [[13, 12, 11, 10]]])('the seats start with %j coins', (coins) => {
  expect(replay(newRecord('quayside', coins.map(String), 'test', BUY_OUTS)).view().coins).toEqual(coins);
});

test.each([2, 3, 4])('in random play for %i, a plot changes hands only if the board showed it as exposed', (seats) => {
  const effects = new Set();
  for (const seed of ['a', 'b', 'c', 'd']) {
    let before;
    replay(playBotGame('quayside', Array(seats).fill('random'), seed, BUY_OUTS).record, {
      beforeStep: (_, game) => (before = game.view()),
      event({ type, seat, square, effect, pay }, game) {
        if (type !== 'landed') return;
        const [{ plots, coins }, plot] = [game.view(), before.plots[square]];
        const isWon = plot?.owner === null || (plot?.isExposed && before.coins[seat] + pay >= plot.toll);
        const owners = before.plots.map((each, at) => (isWon && at === square ? seat : each?.owner));
        expect(plots.map((each) => each?.owner)).toEqual(owners);
        expect(coins.reduce((sum, own, each) => sum + own - before.coins[each], 0)).toBe(pay);
        expect(Math.min(...coins)).toBeGreaterThanOrEqual(0);
        effects.add(effect);
      },
    });
  }
  expect([...effects]).toEqual(expect.arrayContaining(['buyOut', 'take', 'toll']));
});
