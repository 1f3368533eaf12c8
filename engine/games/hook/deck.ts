import { shuffled, type Draw } from '../../core/random.ts';
import { unshuffledDeck, type Rank } from '../cards/deck.ts';

type Shuffle = (cards: readonly Rank[]) => Rank[];

export function fairShuffle(draw: Draw): Shuffle {
  return (cards) => shuffled(cards, draw);
}

/** This is the assignment's `MannerDeckStudent` shuffle, which reproduces the assignment's sample output. */
export const courseShuffle: Shuffle = (unshuffled) => {
  const cards = [...unshuffled];
  for (let index = 1; index < cards.length; index++) {
    const half = Math.floor(index / 2);
    [cards[index], cards[half]] = [cards[half], cards[index]];
  }
  return cards;
};

export function knownShuffle(outcome: readonly Rank[]): Shuffle {
  return () => [...outcome];
}

export class Deck {
  cards: Rank[] = unshuffledDeck();
  readonly #shuffle: Shuffle;

  constructor(shuffle: Shuffle) {
    this.#shuffle = shuffle;
  }

  shuffle(): void {
    this.cards = this.#shuffle(this.cards);
  }

  /** Cuts a block for each hand, its top card first. The blocks are equal, and any cards left over stay out. */
  aveDealCards(hands: number): Rank[][] {
    const size = Math.floor(this.cards.length / hands);
    return Array.from({ length: hands }, (_, hand) => this.cards.slice(hand * size, (hand + 1) * size));
  }
}
