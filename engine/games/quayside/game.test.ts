import { expect, test } from 'vitest';
import { askBot } from '../../core/bot.ts';
import { SeededRandom } from '../../core/random.ts';
import { applySteps } from '../../core/turns.ts';
import { playBotGame, winRate } from '../../records/arena.ts';
import { sized } from '../../testing.ts';
import { QUAYSIDE_BOTS } from './bots.ts';
import { table } from './testing.ts';

test.each([
  ['a free plot', '+...', {}, 'claim', [11, 10]],
  ['a plot between two streets', '+aa.aaa', {}, 'claim', [46, 10]],
  ['one’s own plot', '+..a', {}, 'house', [11, 10]],
  ['one’s own house', '+..A', {}, 'rest', [11, 10]],
  ['another’s lone plot', '+.ab', {}, 'take', [14, 10]],
  ['another’s lone house', '+..B', {}, 'toll', [8, 13]],
  ['another’s street', '+.bbb', {}, 'toll', [7, 22]],
  ['a house in another’s street', '+.bBb', {}, 'toll', [4, 25]],
  ['a toll of more than one has', '+.bBb', { coins: [2, 10] }, 'toll', [0, 21]],
  ['a toll that the lap’s pay covers', '+bB', { coins: [0, 10], squares: [27, 0] }, 'toll', [1, 18]],
  ['a lone plot beside a corner', '+.....b+b', { squares: [5, 0] }, 'take', [11, 11]],
  ['the start', '+', { squares: [25, 0] }, 'ferry', [15, 10]],
])('landing on %s', (_, board, changes, effect, scores) => {
  const game = table(board, [3, 3, 3, 3], changes);
  const [{ move }] = game.preview();
  const landed = game.apply({ kind: 'take', face: 3 }).at(-1);
  expect([landed.effect, game.scores()]).toEqual([effect, scores]);
  expect(landed).toMatchObject(move);
});

test('a ferry gives the same player a second move, once its die is back', () => {
  const game = table('+', [3, 1, 2, 2], { squares: [4, 0] });
  applySteps(game, ['take 3', 'roll 6']);
  expect([game.prompt.seat, game.prompt.opensTurn, game.turn, game.dice]).toEqual([0, false, 1, [6, 1, 2, 2]]);
  applySteps(game, ['take 2', 'roll 5']);
  expect([game.prompt.seat, game.prompt.opensTurn, game.turn, game.dice]).toEqual([1, true, 2, [6, 1, 5, 2]]);
});

test('the preview shows what the three dice left would do for the next player, after this move', () => {
  const leaves = (face) =>
    table('+', [2, 2, 4, 5])
      .preview()
      .find(({ move }) => move.face === face)
      .leaves.map(({ seat, face, effect }) => `${seat} ${face} ${effect}`);
  expect(leaves(2)).toEqual(['1 2 take', '1 4 claim', '1 5 claim']);
  expect(leaves(4)).toEqual(['1 2 claim', '1 5 claim']);
});

test.each([
  [2, 20],
  [3, 15],
  [4, 15],
])('%i play %i rounds, and no die is thrown after the last move', (seats, rounds) => {
  const { game, record } = playBotGame('quayside', Array(seats).fill('random'), 'rounds');
  expect([game.round, game.turn, record.steps.at(-1)]).toEqual([
    rounds,
    seats * rounds,
    expect.stringMatching(/^take/),
  ]);
});

test('of equal scores the earliest seat wins', () => {
  const game = table('+..a', [1, 1, 1, 1], { round: 20, mover: 1 });
  game.apply({ kind: 'take', face: 1 });
  expect(game.prompt).toMatchObject({ winner: 0, ending: 'earlierOfEquals', ranking: [0, 1] });
});

test.each([
  ['greedy', '+', [1, 2, 3, 6], 6],
  ['greedy', '+....a.', [1, 2, 3, 6], 2],
  ['greedy', '+.....b', [1, 2, 3, 6], 2],
  ['keen', '+', [1, 2, 3, 6], 3],
  ['keen', '+...aa.', [1, 2, 3, 6], 2],
])('from square 4, %s on the board %s with %j takes the %i', (bot, board, dice, face) => {
  const game = table(board, dice, { squares: [4, 0] });
  expect(askBot(QUAYSIDE_BOTS[bot], game.prompt, game, new SeededRandom('any')).face).toBe(face);
});

test.each([
  ['grasping', 'dreamy', 0.6],
  ['planner', 'grasping', 0.6],
  ['expert', 'keen', 0.8],
])('%s beats %s under both rules', (bot, rival, least) => {
  const games = bot === 'expert' ? sized(30, 300) : 300;
  for (const rules of [undefined, { buyOuts: true }])
    expect(winRate('quayside', [bot, rival], 'test', games, rules)).toBeGreaterThan(least);
});

test('the rounds left include the one under way, and are none after the last move', () => {
  const last = table('', [1, 1, 1, 1], { seats: 4, round: 15, mover: 3 });
  const games = [table('', [1, 1, 1, 1]), table('', [1, 1, 1, 1], { round: 2, mover: 1 }), last];
  expect(games.map((game) => game.view().roundsLeft)).toEqual([20, 19, 1]);
  last.apply({ kind: 'take', face: 1 });
  expect(last.view().roundsLeft).toBe(0);
});
