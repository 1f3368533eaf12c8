import { expect, test } from 'vitest';
import { chancesToWin } from '../../../coach/chances.ts';
import { optionsAt } from '../../../coach/options.ts';
import { position } from '../../../testing.ts';
import { landEvaluator, quickEvaluator } from './evaluator.ts';

function table(money, positions, ownedBySecond = []) {
  const game = position('land');
  game.players.forEach((player, seat) => Object.assign(player, { money: money[seat], position: positions[seat] }));
  for (const square of ownedBySecond) game.slots[square].owner = game.players[1];
  return game;
}

test.each([
  ['nothing left, far from the Bank', [0, 50_000], [10, 20], [], 0],
  ['nothing left, the Bank in reach, and the other out next turn', [0, 200], [33, 10], [], 1 / 6],
  ['the other out next turn', [300, 200], [1, 10], [], 1],
  ['the other out in four turns, with no Bank in reach', [50_000, 800], [20, 2], [], 1],
  ['the same purse as the other, which pays last', [400, 400], [1, 10], [], 1],
  ['a toll that takes everything on each face', [500, 50_000], [10, 20], [11, 12, 13, 14, 15, 16], 0],
  ['such a toll on two faces, and the other out next turn', [500, 200], [10, 1], [11, 12], 4 / 6],
])('%s is shown exactly', (_, money, positions, owned, chance) => {
  expect(chancesToWin(landEvaluator, table(money, positions, owned))[0]).toBeCloseTo(chance, 12);
});

test('the hint buys land early, and not when the game is nearly over', () => {
  const game = position('land', 'two-dice no, roll 3');
  const advice = () => optionsAt(landEvaluator, game, game.prompt);
  expect(advice()).toMatchObject({ options: [{ step: { yes: true } }, {}], reason: { code: 'buildPays' } });
  expect(advice().reason.params.count).toSatisfy((rounds) => rounds > 110 && rounds < 220);
  for (const player of game.players) player.money = 3000;
  expect(advice()).toMatchObject({ options: [{ step: { yes: false } }, {}], reason: { code: 'buildTooLate' } });
});

test.each([
  ['a lead that the rounds left cannot undo', 48, [90_000, 50_000], 1],
  ['the last round, $2,500 ahead of a Bank that is out of reach', 50, [52_500, 50_000], 1],
  ['the last round, level once the other has paid', 50, [49_800, 50_000], 0.5],
])('in the quick game, %s is shown exactly', (_, round, money, chance) => {
  const game = position('land', '', { houseRules: { rounds: 50, landCounts: true } });
  game.round = round;
  game.players.forEach((player, seat) => Object.assign(player, { money: money[seat], position: 1 }));
  expect(chancesToWin(quickEvaluator, game)[0]).toBe(chance);
});

test.each([
  ['won', [90_000, 50_000]],
  ['lost', [50_000, 90_000]],
])('a game that is %s is called so, and gets no advice to pay for two dice', (code, money) => {
  const game = position('land', '', { houseRules: { rounds: 50, landCounts: true } });
  game.round = 45;
  game.players.forEach((player, seat) => (player.money = money[seat]));
  expect(optionsAt(quickEvaluator, game, game.prompt)).toMatchObject({
    options: [{ step: { yes: false } }, { grade: 'equal' }],
    reason: { code },
  });
});
