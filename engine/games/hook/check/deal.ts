// A program may play a deck of its own. This file tells from the first cards whether it plays the one handed over.
import { DECK_SIZE, type Rank } from '../../cards/deck.ts';

/** This many cards do not agree by chance. */
const PROOF = 8;

export const DEALING =
  'The deck is cut into equal blocks, the first for the first player, and a block is played from its first card.';

function cut(deck: readonly Rank[], players: number, oneByOne: boolean): Rank[][] {
  const seatOf = (index: number): number => (oneByOne ? index % players : Math.floor((index * players) / DECK_SIZE));
  return Array.from({ length: players }, (_, seat) => deck.filter((_, index) => seatOf(index) === seat));
}

/** Lists the right deal, and then the wrong ones: card by card, or with the deck, the seats or each hand reversed. */
function dealsOf(deck: readonly Rank[], players: number): Rank[][][] {
  return [deck, deck.toReversed()]
    .flatMap((cards) => [cut(cards, players, false), cut(cards, players, true)])
    .flatMap((hands) => [hands, hands.toReversed()])
    .flatMap((hands) => [hands, hands.map((hand) => hand.toReversed())]);
}

interface Shown {
  seat: number;
  /** `place` counts from the top of the hand that the seat was dealt. */
  place: number;
  rank: Rank;
  line: number;
}

export class DealWatcher {
  readonly #right: Rank[][];
  /** These deals agree with every card so far. */
  #possible: Rank[][][];
  #agreed = 0;
  #firstWrong?: Shown;

  constructor(deck: readonly Rank[], players: number) {
    this.#possible = dealsOf(deck, players);
    this.#right = this.#possible[0];
  }

  get isHandedDeck(): boolean {
    return this.#agreed >= PROOF;
  }

  /** Takes the next dealt card. Once the deck is known to be the one handed over, returns the first wrong card. */
  see(shown: Shown): (Shown & { expected: Rank; isMisdeal: boolean }) | undefined {
    const { seat, place, rank } = shown;
    if (this.#right[seat][place] !== rank) this.#firstWrong ??= shown;
    this.#possible = this.#possible.filter((hands) => hands[seat][place] === rank);
    if (this.#possible.length > 0) this.#agreed++;
    const wrong = this.#firstWrong;
    if (!wrong || !this.isHandedDeck) return undefined;
    return { ...wrong, expected: this.#right[wrong.seat][wrong.place], isMisdeal: this.#possible.length > 0 };
  }
}
