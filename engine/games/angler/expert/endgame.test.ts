import { expect, test } from 'vitest';
import { position } from '../../../testing.ts';
import { endgameChance } from './endgame.ts';
import { knowledgeOf, rankIndex } from './knowledge.ts';

/** Returns seat 0's chance after a card. The first two `hidden` cards are the stock, and the rest the other hand. */
function chanceAfter(card, { row, hand, hidden, creels }) {
  const game = position('angler');
  [game.row, game.hands[0], game.stock] = [row, hand, hidden].map((cards) => cards.split(' '));
  game.hands[1] = game.stock.splice(2);
  game.creels = creels.map((size) => Array(size).fill('K'));
  return endgameChance(knowledgeOf(game.view(0)), rankIndex(card));
}

test('a Q laid as bait for its twin loses only to a 9 at once and the J at the end', () => {
  const table = { row: '9 7', hand: 'Q A Q 6', creels: [23, 17] };
  // The opponent holds the 9 four times in six. The first seat then fails to draw the J four times in five.
  expect(chanceAfter('Q', { ...table, hidden: 'J 9 3 2 10 4' })).toBeCloseTo(1 - (4 / 6) * (4 / 5), 10);
  expect(chanceAfter('Q', { ...table, hidden: 'J 8 3 2 10 4' })).toBe(1);
});

test('when whoever has the one J wins, the chance is that of drawing it', () => {
  expect(chanceAfter('2', { row: 'Q K', hand: '2 3 4 5', hidden: 'J 6 7 8 9 10', creels: [20, 20] })).toBeCloseTo(
    1 / 6,
  );
});

test('with no catch left, the first seat wins a tie and loses by one', () => {
  const table = { row: 'Q K', hand: '2 3 4 5', hidden: 'A 6 7 8 9 10' };
  expect([chanceAfter('2', { ...table, creels: [20, 20] }), chanceAfter('2', { ...table, creels: [20, 21] })]).toEqual([
    1, 0,
  ]);
});
