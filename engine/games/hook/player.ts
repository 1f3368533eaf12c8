import type { Rank } from '../cards/deck.ts';

export class Player {
  readonly name: string;
  /** Face down, the top card first. */
  readonly cards: Rank[] = [];

  constructor(name: string) {
    this.name = name;
  }

  /** Puts cards under the hand. */
  getCards(cards: readonly Rank[]): void {
    this.cards.push(...cards);
  }

  /** Plays the top card. */
  dealCards(): Rank {
    const card = this.cards.shift();
    if (!card) throw new Error(`${this.name} has no card to play`);
    return card;
  }

  numCards(): number {
    return this.cards.length;
  }
}
