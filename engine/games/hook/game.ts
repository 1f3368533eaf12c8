import type { OverEvent } from '../../core/events.ts';
import { TableGame, type WaitMessage } from '../../core/game.ts';
import type { Wait } from '../../core/prompt.ts';
import type { Step } from '../../core/step.ts';
import type { Rank } from '../cards/deck.ts';
import { catchSize } from '../cards/row.ts';
import { FLIP_LIMIT } from './constants.ts';
import type { Deck } from './deck.ts';
import { Player } from './player.ts';
import { tell } from './text.ts';
import { HOOK_NOTATION, type Flip, type HookTypes, type HookView } from './types.ts';

/** This class holds the rules of Golden Hook Fishing. The assignment prescribes its name and several of its methods. */
export class Game extends TableGame<HookTypes> {
  readonly notation = HOOK_NOTATION;
  readonly deck: Deck;
  /** The quick game ends with this round. The assignment's game has none. */
  readonly lastRound?: number;
  players: Player[] = [];
  /** `cards` is the row on the table, with the oldest card first. */
  cards: Rank[] = [];
  #turnsBeforeRound = 0;

  constructor(deck: Deck, lastRound?: number) {
    super();
    this.deck = deck;
    this.lastRound = lastRound;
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

  /** Counts the cards that playing `card` would catch, including that card itself. */
  getReturn(card: Rank): number {
    return catchSize(this.cards, card);
  }

  showCards(): string {
    return this.cards.join(' ');
  }

  scores(): number[] {
    return this.players.map((player) => player.numCards());
  }

  view(): HookView {
    const flipsThisRound = this.turn - this.#turnsBeforeRound;
    return { game: 'hook', ...this.commonView(), row: [...this.cards], lastRound: this.lastRound, flipsThisRound };
  }

  tell(event: HookTypes['event'] | OverEvent): string[] {
    return tell(event, this);
  }

  override forcedStep(): Flip {
    return { kind: 'flip' };
  }

  protected pending(): Wait {
    return { kind: 'flip', seat: this.mover, opensTurn: true };
  }

  protected fits(step: Step): boolean {
    return step.kind === 'flip';
  }

  protected describeWait(): WaitMessage {
    return { waiting: 'waiting.flip' };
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
      this.out = [...this.out, seat];
      this.emit({ type: 'out', seat });
    }
    this.#passTurn();
  }

  protected copyTable(): Game {
    const copy = new Game(this.deck, this.lastRound);
    copy.setPlayers(this.players.map((player) => player.name));
    copy.players.forEach((player, seat) => player.getCards(this.players[seat].cards));
    copy.cards = [...this.cards];
    copy.#turnsBeforeRound = this.#turnsBeforeRound;
    return copy;
  }

  #passTurn(): void {
    const next = this.#nextWithCards(this.mover);
    if (this.#nextWithCards(next) === next) return this.finish(next, 'lastHand');
    if (this.turn === FLIP_LIMIT) return this.finish(null, 'flipLimit');
    if (next < this.mover && this.round === this.lastRound) return this.#finishByCards();
    if (next < this.mover) [this.round, this.#turnsBeforeRound] = [this.round + 1, this.turn];
    this.mover = next;
  }

  #finishByCards(): void {
    const held = this.scores();
    const most = Math.max(...held);
    if (held.indexOf(most) === held.lastIndexOf(most)) this.finish(held.indexOf(most), 'mostCards');
    else this.finish(null, 'tiedForMost');
  }

  #nextWithCards(after: number): number {
    let seat = after;
    do seat = (seat + 1) % this.players.length;
    while (this.players[seat].numCards() === 0);
    return seat;
  }
}
