import type { Rank } from '../cards/deck.ts';

export class Player {
  readonly name: string;
  /** The player's cards form a face-down pile, with the top card first. */
  readonly cards: Rank[] = [];

  constructor(name: string) {
    this.name = name;
  }

  getCards(cards: readonly Rank[]): void {
    this.cards.push(...cards);
  }

  dealCards(): Rank {
    const card = this.cards.shift();
    if (!card) throw new Error(`${this.name} has no card to play`);
    return card;
  }

  numCards(): number {
    return this.cards.length;
  }
}
