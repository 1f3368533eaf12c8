import { expect, test } from 'vitest';
import { table } from '../../../engine/games/quayside/testing.ts';
import { openPage } from '../../table/testing.ts';
import { quaysideEffects } from './effects.ts';
import { formatBrief, formatCaption, formatOption, formatSquare, QUAYSIDE_FORMAT } from './format.ts';

const nameOf = (seat) => ['Mei', 'Crab'][seat];
const spaced = (text) => text.replaceAll('\u00a0', ' ');

test.each([
  [
    { coins: [3, 9] },
    ['+3, buys it for 3', '+3 for 3', 'Take the 2: Crab’s Eel Steps, +3, buys it for 3.'],
    'Mei goes 2 and buys Eel Steps from Crab for 3: +3.',
    'quaysideBuyOut',
  ],
  [
    { coins: [2, 9] },
    ['pays 2 of 3, no sale', '2 of 3', 'Take the 2: Eel Steps, pays 2 of a toll of 3, and buys nothing.'],
    'Mei goes 2 to Eel Steps, and pays Crab only 2 of 3, which buys nothing.',
    'quaysideShort',
  ],
])('with %j, a die says what a buy-out costs and wins', (changes, tags, line, tip) => {
  openPage();
  const game = table('+abbb', [2, 2, 2, 2], { buyOuts: true, ...changes });
  const [move] = game.prompt.moves;
  expect([formatCaption(move), formatBrief(move), formatOption(move, nameOf)].map(spaced)).toEqual(tags);
  const landed = game.apply({ kind: 'take', face: 2 }).at(-1);
  expect([QUAYSIDE_FORMAT.event(landed, nameOf), quaysideEffects(landed).tip]).toEqual([line, tip]);
});

test('a buy-out past the start keeps its cost among the dice that are left', () => {
  openPage();
  const [move] = table('+bbb', [3, 3, 3, 3], { buyOuts: true, squares: [27, 0] }).prompt.moves;
  expect(spaced(formatBrief(move))).toBe('+1 for 3 · lap +5');
});

test('a screen reader hears which plots can be bought', () => {
  openPage();
  const view = table('+bBb', [1, 1, 1, 1], { buyOuts: true }).view();
  expect(formatSquare(view, 1, nameOf)).toMatch(/whoever pays the whole toll of 3 buys it\.$/);
  expect(formatSquare(view, 2, nameOf)).toMatch(/The toll is 6\. It cannot be bought\.$/);
  expect(QUAYSIDE_FORMAT.holdings(view, nameOf)).toMatch(/A house keeps Eel Steps safe\.$/);
});
