import { expect, test } from 'vitest';
import { readChallenge, writeChallenge } from '../../records/challenge.ts';
import { readRecord } from '../../records/read-record.ts';
import { newRecord, replay } from '../../records/record.ts';
import { cases, faultOf, position } from '../../testing.ts';
import { FLIP_LIMIT } from './constants.ts';
import { courseShuffle, Deck } from './deck.ts';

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

const namesFor = (seats) => Array.from({ length: seats }, (_, seat) => `p${seat}`);
const quickRecord = (seats, rounds) => newRecord('hook', namesFor(seats), 'quick', { rounds });

test.each([
  [3, 17],
  [5, 10],
  [6, 8],
])('%i players get blocks of %i, and the end of the deck stays out', (seats, each) => {
  const record = quickRecord(seats, 30);
  const { players } = replay(readRecord(JSON.stringify(record)));
  expect(players.map(({ cards }) => cards.length)).toEqual(Array(seats).fill(each));
  expect(players.flatMap(({ cards }) => cards)).toEqual(record.setup.deck.slice(0, seats * each));
});

test.each([
  ['the most cards win', ['4 K', '5 K K', '6 K'], { winner: 1, ending: 'mostCards', ranking: [1, 0, 2] }],
  ['a tie for the most is a draw', ['4 K', '5 K K', '6 K K'], { winner: null, ranking: [1, 2, 0] }],
  ['the last flip still catches', ['4 K K', '5 K', '4'], { winner: 2, ending: 'mostCards' }],
  ['the last seat may go out on its flip', ['4 K K', '5 K', '6'], { winner: 0, ranking: [0, 1, 2] }],
  ['the last with cards wins at once', ['4', '5 K', '6'], { winner: 1, ending: 'lastHand' }],
])('in the last round, %s', (_, hands, result) => {
  const dealt = replay(quickRecord(3, 1));
  dealt.players.forEach(({ cards }, seat) => cards.splice(0, 17, ...hands[seat].split(' ')));
  const game = dealt.clone();
  hands.forEach(() => game.apply({ kind: 'flip' }));
  expect([game.prompt, game.round]).toMatchObject([{ kind: 'over', ...result }, 1]);
});

test.each([
  [1, 30, 'seats'],
  [7, 30, 'seats'],
  [3, undefined, 'unevenDeal'],
  [3, 0, 'houseRuleRange'],
  [3, 1001, 'houseRuleRange'],
  [2, 1.5, 'houseRuleRange'],
])('a record of %i players and %s rounds is refused', (seats, rounds, code) => {
  expect(faultOf(() => readRecord(JSON.stringify(quickRecord(seats, rounds)))).code).toBe(code);
});

test('a challenge code holds a quick game for three, and no full one', () => {
  const challenge = { game: 'hook', seats: ['player', 'crab', 'guest'], seed: 'ab'.repeat(16) };
  const quick = { ...challenge, houseRules: { courseShuffle: true, rounds: 1000 } };
  expect(readChallenge(writeChallenge(quick))).toEqual(quick);
  expect(faultOf(() => readChallenge(writeChallenge(challenge))).code).toBe('unevenDeal');
});
