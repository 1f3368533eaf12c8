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
    ['buys it for 3', 'buys for 3', 'Take the 2: Crab’s Eel Steps · buys it for 3 · Mei +0 · Crab −2.'],
    'Mei goes 2 and buys Eel Steps from Crab for 3: Mei +0, Crab −2.',
    'quaysideBuyOut',
  ],
  [
    { coins: [2, 9] },
    ['pays 2 of 3, no sale', '2 of 3', 'Take the 2: Crab’s Eel Steps · pays 2 of 3, no sale · Mei −2 · Crab +2.'],
    'Mei goes 2 to Eel Steps, and pays Crab only 2 of 3, which buys nothing.',
    'quaysideShort',
  ],
])('with %j, a die says what a buy-out costs and wins', (changes, tags, line, tip) => {
  openPage();
  const game = table('+abbb', [2, 2, 2, 2], { buyOuts: true, ...changes });
  const [move] = game.prompt.moves;
  expect([formatCaption(move), formatBrief(move), formatOption(move, nameOf)].map(spaced)).toEqual(tags);
  const landed = game.apply({ kind: 'take', face: 2 }).at(-1);
  expect([spaced(QUAYSIDE_FORMAT.event(landed, nameOf)), quaysideEffects(landed).tip]).toEqual([line, tip]);
});

test('a buy-out past the start keeps its cost among the dice that are left', () => {
  openPage();
  const [move] = table('+bbb', [3, 3, 3, 3], { buyOuts: true, squares: [27, 0] }).prompt.moves;
  expect(spaced(formatBrief(move))).toBe('buys for 3 · lap +5');
});

test('a buy-out is told by what it does to both scores, and a long street’s is the larger moment', () => {
  openPage();
  const buy = (plots) =>
    table(plots, [3, 3, 3, 3], { buyOuts: true, squares: [27, 0] })
      .apply({ kind: 'take', face: 3 })
      .at(-1);
  const [long, short] = [buy('+bbbbb'), buy('+bbb')];
  // A street of 5 scores 25, and what is left of it scores 1 and 9.
  expect(long.changes).toEqual([5 + 1 - 5, 10 - 25 + 5]);
  expect(spaced(QUAYSIDE_FORMAT.event(long, nameOf))).toMatch(/for 5: Mei −4, Crab −10\. The lap pays 5\.$/);
  expect([long, short].map((event) => quaysideEffects(event).moment)).toEqual([
    ['brokeStreet', { street: 5 }],
    ['boughtOut', { toll: 3 }],
  ]);
});

test('a screen reader hears which plots can be bought', () => {
  openPage();
  const view = table('+bBb', [1, 1, 1, 1], { buyOuts: true }).view();
  expect(formatSquare(view, 1, nameOf)).toMatch(/whoever pays the whole toll of 3 buys it\.$/);
  expect(formatSquare(view, 2, nameOf)).toMatch(/The toll is 6\. It cannot be bought\.$/);
  expect(QUAYSIDE_FORMAT.holdings(view, nameOf)).toMatch(/A house keeps Eel Steps safe\.$/);
});
