import { expect, test } from 'vitest';
import { chancesToWin } from '../../../coach/chances.ts';
import { optionsAt } from '../../../coach/options.ts';
import { parseStep } from '../../../core/step.ts';
import { position } from '../../../testing.ts';
import { casinoEvaluator } from './evaluator.ts';

const AT_A_BET = 'roll 5, buy no, roll 1, buy no, roll 5';

function withBalances(steps, balances, positions = []) {
  const game = position('casino', steps, {
    setup: { prices: Array.from({ length: 38 }, (_, square) => ([0, 10, 19, 29].includes(square) ? null : 100)) },
  });
  game.players.forEach((player, seat) =>
    Object.assign(player, { balance: balances[seat], position: positions[seat] ?? player.position }),
  );
  return game;
}

test.each([
  ['all of $5,200, on one die', AT_A_BET, [5200, 5000], [], 'bet 5200 high', 0.5],
  ['all of $14,000 against $1', AT_A_BET, [14_000, 1], [], 'bet 14000 low', 0.5],
  ['all of $5,001 against $15,000', AT_A_BET, [5001, 15_000], [], 'bet 5001 high', 0.5],
  ['a bet that wins, or leaves the other to step onto GO', AT_A_BET, [14_000, 14_900], [10, 37], 'bet 501 high', 0.5],
  ['no bet, with the other about to step onto GO', AT_A_BET, [14_000, 14_900], [10, 37], 'bet no', 0],
  ['buying with the whole balance', 'roll 1', [100, 5000], [], 'buy yes', 0],
])('%s is shown exactly', (_, steps, balances, positions, text, chance) => {
  const game = withBalances(steps, balances, positions);
  const step = parseStep(game.notation, text);
  expect(casinoEvaluator.weigh(game.prompt, game.view(), [step])).toEqual([[chance, 1 - chance]]);
  game.apply(step);
  expect(chancesToWin(casinoEvaluator, game)[0]).toBe(chance);
});

test.each([
  ['one step from GO and the goal', [14_900, 5000], [37, 1], 1],
  ['four steps from it, with the other one step behind its own', [14_900, 14_900], [34, 37], 0.5],
  ['six steps from it, likewise', [14_900, 14_900], [32, 37], 1 / 6],
])('before a throw, %s is shown exactly', (_, balances, positions, chance) => {
  expect(chancesToWin(casinoEvaluator, withBalances('', balances, positions))[0]).toBe(chance);
});

test('near the goal, the hint bets just enough to win', () => {
  const game = withBalances(AT_A_BET, [13_000, 13_000]);
  expect(optionsAt(casinoEvaluator, game, game.prompt).options[0].step).toMatchObject({ kind: 'bet', amount: 1001 });
});

test('a bet has one stake, inside the good range of its curve, and good stakes are not ranked', () => {
  const game = withBalances(AT_A_BET, [4130, 5000]);
  const { options, curve } = optionsAt(casinoEvaluator, game, game.prompt);
  const isInRange = (amount) => curve.good.some(([from, to]) => amount >= from && amount <= to);
  expect([curve.advised, isInRange(curve.advised), isInRange(0)]).toEqual([options[0].step.amount, true, false]);
  const good = options.slice(1).filter(({ step }) => isInRange(step.amount));
  expect(good.length).toBeGreaterThan(0);
  for (const option of good) expect(option).toMatchObject({ grade: 'equal', chance: options[0].chance });
});
