import type { GameDefinition } from '../definition.ts';
import { quote, Refusal } from '../refusal.ts';
import { CARDS_PER_RANK, courseShuffle, Deck, DECK_SIZE, fairShuffle, knownShuffle, RANKS, type Rank } from './deck.ts';
import { Game } from './game.ts';

function readRank(written: unknown, index: number): Rank {
  const text = typeof written === 'string' || typeof written === 'number' ? String(written) : '';
  const rank = RANKS.find((known) => known === text.normalize('NFKC').trim().toUpperCase());
  if (!rank) throw new Refusal('deckRank', { number: index + 1, value: quote(written) });
  return rank;
}

export function readDeck(written: unknown): Rank[] {
  if (!Array.isArray(written)) throw new Refusal('deckMissing');
  if (written.length !== DECK_SIZE) throw new Refusal('deckSize', { count: written.length });
  const deck = written.map(readRank);
  for (const rank of RANKS) {
    const count = deck.filter((card) => card === rank).length;
    if (count > CARDS_PER_RANK) throw new Refusal('deckCount', { rank, count });
  }
  return deck;
}

export const hook: GameDefinition = {
  seatCounts: [2, 4, 13, 26, 52],
  bots: {},
  houseRules: ['courseShuffle'],

  drawSetup(draw, rules) {
    const deck = new Deck(rules.courseShuffle ? courseShuffle : fairShuffle(draw));
    deck.shuffle();
    return { deck: deck.cards };
  },

  readSetup: ({ deck }) => ({ deck: readDeck(deck) }),

  create(players, setup) {
    if (!setup?.deck) throw new Refusal('deckMissing');
    const game = new Game(new Deck(knownShuffle(setup.deck)));
    game.setPlayers(players);
    return game;
  },
};
