import { compareDraws, quote, Refusal } from '../../core/refusal.ts';

export const RANKS = ['3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A', '2'] as const;
export type Rank = (typeof RANKS)[number];

const CARDS_PER_RANK = 4;
export const DECK_SIZE = RANKS.length * CARDS_PER_RANK;

export interface DeckSetup {
  deck: Rank[];
}

export function unshuffledDeck(): Rank[] {
  return Array.from({ length: CARDS_PER_RANK }, () => RANKS).flat();
}

export function rankOf(text: string): Rank | undefined {
  return RANKS.find((rank) => rank === text.normalize('NFKC').trim().toUpperCase());
}

function readRank(written: unknown, index: number): Rank {
  const text = typeof written === 'string' || typeof written === 'number' ? String(written) : '';
  const rank = rankOf(text);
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

export function checkDeck(found: DeckSetup, fair: DeckSetup): { cards: number } {
  return { cards: compareDraws('alteredCard', found.deck, fair.deck, 1) };
}
