import { expect, test } from 'vitest';
import { position } from '../../testing.ts';

const four = (game, steps, houseRules) => position(game, steps, { players: ['A', 'B', 'C', 'D'], houseRules });

test('going out returns the squares, and off turn leaves the turn as it was', () => {
  const game = four('land', 'two-dice no, roll 2, buy yes, two-dice no');
  expect(game.apply({ kind: 'quit', seat: 0 })).toEqual([{ type: 'out', seat: 0, gaveUp: true }]);
  expect([game.view().squares[2].owner, game.prompt]).toMatchObject([null, { kind: 'roll', seat: 1 }]);
});

test('the winner ranks first, then those still in by worth, then the latest out', () => {
  const steps =
    'quit 2, two-dice no, roll 2, buy yes, two-dice yes, roll 1, roll 2, buy no, two-dice no, roll 4, buy no';
  const game = four('land', steps, { rounds: 1, landCounts: true });
  expect(game.view().worth).toEqual([99_200, 99_275, 100_000, 99_800]);
  expect(game.prompt).toMatchObject({ winner: 3, ranking: [3, 1, 0, 2] });
  expect(four('casino', 'quit 1, quit 3, quit 0').prompt).toMatchObject({ winner: 2, ranking: [2, 0, 3, 1] });
});

test('a fine that ruins its payer and takes its owner past the goal wins the game', () => {
  const game = four('casino', 'roll 3, buy yes');
  Object.assign(game.players[0], { balance: 15_000 });
  Object.assign(game.players[1], { balance: 1 });
  game.apply({ kind: 'roll', face: 3 });
  expect(game.prompt).toMatchObject({ winner: 0, ending: 'goal', ranking: [0, 2, 3, 1] });
});

test('giving up is told apart from ruin, in a copy of the game too', () => {
  const game = four('casino', 'quit 3, roll 3, buy yes');
  Object.assign(game.players[1], { balance: 1 });
  expect(game.apply({ kind: 'roll', face: 3 })).toContainEqual({ type: 'out', seat: 1, gaveUp: false });
  expect(game.clone().view()).toMatchObject({ out: [3, 1], gaveUp: [3] });
});
