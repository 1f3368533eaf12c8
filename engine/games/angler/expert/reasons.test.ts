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

test('a catch is not praised for its size while a larger one is faulted, unless that is the J and is ruled out', () => {
  const view = table('K 3 Q 4', 'Q 3 7 J').view(0);
  expect(explain(view, 'Q', '7')).toEqual({ code: 'catchNow', params: expect.anything() });
  expect(explain(view, 'Q', '7', ['7', '3'])?.code).not.toBe('catchNow');
  expect(explain(view, 'Q', '7', ['7', 'J'])).toMatchObject({ code: 'catchNow', also: [{ code: 'jackCanWait' }] });
});

test.each([0, 1, 2])('a forced win is told as one, with its line, when the stock has %i', (stock) => {
  const game = position('angler');
  // The Q takes the whole row and wins. After the 7, the other's Q or J takes it.
  [game.row, game.hands[0], game.hands[1]] = ['Q 3 4 5 6 8 9', 'Q 7 2 K', 'Q J 10 A'].map((cards) => cards.split(' '));
  game.stock = ['2', 'K'].slice(0, stock);
  const rest = position('angler');
  const gone = [...rest.stock, ...rest.row, ...rest.hands.flat()];
  for (const card of [...game.row, ...game.hands.flat(), ...game.stock]) gone.splice(gone.indexOf(card), 1);
  game.creels = [gone.slice(0, 19), gone.slice(19)];
  const { code, params } = explain(game.view(0), 'Q', '7');
  expect([code, params.lineCards[0], params.lineCards.length]).toEqual(['forcedWin', 'Q', 8 + stock]);
  expect([params.score > params.theirScore, params.otherScore < params.otherTheirScore]).toEqual([true, true]);
});
