import type { GameEvent } from '../events.ts';
import { TableGame } from '../game.ts';
import type { Prompt } from '../prompt.ts';
import type { HookView, Reach } from '../view.ts';
import type { Deck, Rank } from './deck.ts';
import { Player } from './player.ts';
import { tell } from './text.ts';

const GOLDEN_HOOK: Rank = 'J';
export const FLIP_LIMIT = 100_000;

/** Golden Hook Fishing. */
export class Game extends TableGame {
  readonly deck: Deck;
  players: Player[] = [];
  /** The row on the table, the oldest card first. */
  cards: Rank[] = [];
  round = 1;

  constructor(deck: Deck) {
    super();
    this.deck = deck;
  }

  setPlayers(names: readonly string[]): void {
    this.players = names.map((name) => new Player(name));
  }

  startGame(): void {
    this.deck.shuffle();
    const hands = this.deck.aveDealCards(this.players.length);
    this.players.forEach((player, seat) => player.getCards(hands[seat]));
    this.emit({ type: 'dealt', each: hands[0].length });
  }

  /** Counts the cards that playing this one would take, itself included. */
  getReturn(card: Rank): number {
    if (card === GOLDEN_HOOK && this.cards.length > 0) return this.cards.length + 1;
    const twin = this.cards.indexOf(card);
    return twin === -1 ? 0 : this.cards.length - twin + 1;
  }

  showCards(): string {
    return this.cards.join(' ');
  }

  scores(): number[] {
    return this.players.map((player) => player.numCards());
  }

  view(): HookView {
    const { turn, round, mover } = this;
    return { game: 'hook', turn, round, mover, scores: this.scores(), row: [...this.cards] };
  }

  reach(): Reach[] {
    return [];
  }

  exposure(): number {
    return 0;
  }

  tell(event: GameEvent): string[] {
    return tell(event, this);
  }

  ask(): never {
    throw new Error('The card game has no choices');
  }

  protected pending(): Prompt {
    return { kind: 'flip', seat: this.mover };
  }

  protected begin(): void {
    this.startGame();
  }

  protected take(): void {
    const seat = this.mover;
    const player = this.players[seat];
    const card = player.dealCards();
    const takes = this.getReturn(card);
    this.turn++;
    this.cards.push(card);
    this.emit({ type: 'played', seat, card, takes });

    if (takes > 0) {
      const cards = this.cards.splice(-takes);
      player.getCards(cards.toReversed());
      this.emit({ type: 'caught', seat, cards });
    } else if (player.numCards() === 0) {
      this.emit({ type: 'out', seat });
    }
    this.#passTurn();
  }

  protected copyTable(): Game {
    const copy = new Game(this.deck);
    copy.setPlayers(this.players.map((player) => player.name));
    copy.players.forEach((player, seat) => player.getCards(this.players[seat].cards));
    copy.cards = [...this.cards];
    copy.round = this.round;
    return copy;
  }

  #passTurn(): void {
    const next = this.#nextWithCards(this.mover);
    if (this.#nextWithCards(next) === next) return this.finish(next, 'lastHand');
    if (this.turn === FLIP_LIMIT) return this.finish(null, 'flipLimit');
    if (next < this.mover) this.round++;
    this.mover = next;
  }

  #nextWithCards(after: number): number {
    let seat = after;
    do seat = (seat + 1) % this.players.length;
    while (this.players[seat].numCards() === 0);
    return seat;
  }
}
