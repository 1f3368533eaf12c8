import { expect, test } from 'vitest';
import { replay } from '../../records/record.ts';
import { cases, faultOf, position } from '../../testing.ts';
import { courseShuffle, Deck } from './deck.ts';
import { FLIP_LIMIT } from './game.ts';

test.each([
  ['', 'J', 0],
  ['J', 'J', 2],
  ['3 4 5', 'J', 4],
  ['3 4 5', '4', 3],
  ['3 4 5', '6', 0],
])('on the row "%s", a %s takes %i', (row, card, taken) => {
  const game = position('hook');
  game.cards = row ? row.split(' ') : [];
  expect(game.getReturn(card)).toBe(taken);
});

test('a catch goes under the hand, the card just played first', () => {
  const game = position('hook');
  game.cards = ['3', '4', '5', '6'];
  game.players[0].cards.splice(0, 26, '4', 'K');
  game.apply({ kind: 'flip' });
  expect(game.players[0].cards).toEqual(['K', '4', '6', '5', '4']);
  expect(game.showCards()).toBe('3');
});

test('the course shuffle gives the published deal', () => {
  const deck = new Deck(courseShuffle);
  deck.shuffle();
  expect(deck.cards).toEqual(cases('hook')[0].record.setup.deck);
});

test('a game still running after 100,000 flips is drawn', () => {
  const game = position('hook');
  game.turn = FLIP_LIMIT - 2;
  game.apply({ kind: 'flip' });
  expect(game.prompt.kind).toBe('flip');
  game.apply({ kind: 'flip' });
  expect(game.prompt).toMatchObject({ kind: 'over', winner: null, ending: 'flipLimit' });
});

test('there is no quitting', () => {
  expect(faultOf(() => position('hook', 'quit 0')).params.waiting).toBe('waiting.flip');
});

test('cards are conserved', () => {
  const { record } = cases('hook')[2];
  const deck = record.setup.deck.toSorted().join();
  replay(record, {
    beforeStep: (_, game) =>
      expect([...game.cards, ...game.players.flatMap(({ cards }) => cards)].sort().join()).toBe(deck),
  });
});
