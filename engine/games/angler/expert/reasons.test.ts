import { expect, test } from 'vitest';
import { optionsAt } from '../../../coach/options.ts';
import { position } from '../../../testing.ts';
import { anglerEvaluator } from './evaluator.ts';
import { explain } from './reasons.ts';

function table(row, hand, gone = '') {
  const game = position('angler');
  const known = [row, hand, gone].map((cards) => cards.split(' ').filter(Boolean));
  const rest = [...game.stock, ...game.row, ...game.hands.flat()];
  for (const card of known.flat()) rest.splice(rest.indexOf(card), 1);
  [game.row, game.hands[0], game.creels[1]] = known;
  [game.hands[1], game.stock] = [rest.slice(0, 4), rest.slice(4)];
  return game;
}

test('a card that clears the row risks nothing, and is never said to leave more', () => {
  const game = table('K 3 Q 4', '2 7 K 3');
  const { facts } = optionsAt(anglerEvaluator, game, game.prompt).options.find(({ step }) => step.card === 'K');
  expect(facts).toMatchObject([{ code: 'catches', params: { count: 5 } }, { code: 'risksNothing' }]);
  expect(['fewerOuts', 'exposes']).not.toContain(explain(game.view(0), '3', 'K')?.code);
});

test('a card with none unseen is never called the riskier one', () => {
  const view = table('K', '8 4 9 10', '8 8 8').view(0);
  expect(['fewerOuts', 'exposes', 'passedUp']).not.toContain(explain(view, '4', '8')?.code);
  expect(explain(view, '8', '4')).toMatchObject({ code: 'fewerOuts', params: { count: 7, otherOuts: 10 } });
});

test('splitting a pair is no reason when both cards would', () => {
  expect(explain(table('K', '2 Q Q 2').view(0), '2', 'Q')?.code).not.toBe('keepPair');
  expect(explain(table('K', '2 Q Q 3', '2').view(0), '2', 'Q').code).toBe('keepPair');
});
