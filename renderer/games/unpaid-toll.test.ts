import { expect, test } from 'vitest';
import { LandGame } from '../../engine/games/land/game.ts';
import { table } from '../../engine/games/quayside/testing.ts';
import { openPage } from '../table/testing.ts';
import { landEffects } from './land/effects.ts';
import { LAND_FORMAT } from './land/format.ts';
import { formatBrief, formatCaption, formatOption, QUAYSIDE_FORMAT } from './quayside/format.ts';

const nameOf = (seat) => ['Mei', 'Crab'][seat];

test.each([
  [0, 'no coins', 'no coins for the toll', '', 'and has no coins to pay Crab’s toll.'],
  [1, 'toll 1', 'toll 1', ' · Mei −1 · Crab +1', 'and pays Crab 1.'],
])('in Quayside, landing on a street with %i coins', (coins, brief, caption, changes, line) => {
  openPage();
  const [move] = table('+bbb', [2, 2, 2, 2], { coins: [coins, 9] }).prompt.moves;
  expect([formatBrief(move), formatCaption(move)]).toEqual([brief, caption]);
  expect(formatOption(move, nameOf)).toBe(`Take the 2: Crab’s Eel Steps · ${caption}${changes}.`);
  expect(QUAYSIDE_FORMAT.event({ type: 'landed', ...move }, nameOf)).toBe(`Mei goes 2 to Eel Steps, ${line}`);
});

test('in Land, a visitor with no money is not said to pay $0, even on the top level', () => {
  openPage();
  const game = new LandGame();
  game.start();
  game.players[0].money = 0;
  Object.assign(game.slots[2], { owner: game.players[1], level: 3 });
  const events = [];
  game.apply({ kind: 'answer', question: 'two-dice', yes: false });
  game.apply({ kind: 'roll', face: 2 }, (event) => events.push(event));
  const payments = events.filter(({ type }) => type === 'money');
  expect(payments.map((event) => LAND_FORMAT.event(event, nameOf))).toEqual([
    'Mei has no money to pay Crab’s toll.',
    '',
  ]);
  expect(LAND_FORMAT.turn(events, nameOf)).toBe('Mei throws 2 to Clover Lea, has no money to pay Crab’s toll.');
  expect(landEffects(payments[0], game.view()).moment).toBeUndefined();
});
