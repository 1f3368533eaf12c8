import type { OverEvent } from '../../core/events.ts';
import { TableGame, type WaitMessage } from '../../core/game.ts';
import type { Viewer } from '../../core/view.ts';
import { RANKS, type Rank } from '../cards/deck.ts';
import { catchSize } from '../cards/row.ts';
import { afterCard } from './move.ts';
import { ask, tell } from './text.ts';
import {
  ANGLER_NOTATION,
  type AnglerEvent,
  type AnglerPreview,
  type AnglerTypes,
  type AnglerView,
  type CardPrompt,
  type PastPlay,
  type PlayCard,
} from './types.ts';

const OPENING_ROW = 4;
export const HAND_SIZE = 4;
/** The view keeps only this many plays. Older ones say little about a hand, whose cards have since been replaced. */
export const PLAYS_REMEMBERED = 16;

export class AnglerGame extends TableGame<AnglerTypes> {
  readonly notation = ANGLER_NOTATION;
  readonly names: readonly string[];
  /** The stock's top card comes first. */
  stock: Rank[];
  row: Rank[] = [];
  hands: Rank[][];
  creels: Rank[][];
  #plays: PastPlay[] = [];

  constructor(names: readonly string[], deck: readonly Rank[]) {
    super();
    this.names = names;
    this.stock = [...deck];
    this.hands = names.map(() => []);
    this.creels = names.map(() => []);
  }

  scores(): number[] {
    return this.creels.map((creel) => creel.length);
  }

  view(viewer: Viewer = 'onlooker'): AnglerView {
    const hands = this.hands.map((hand, seat) => (sees(viewer, seat) ? [...hand] : null));
    // Counting the hidden cards reveals no secret, since the viewer could work them out from the seen cards.
    const unseen = RANKS.map((rank) => ({ rank, count: 0 }));
    for (const cards of [this.stock, ...this.hands.filter((_, seat) => !hands[seat])]) {
      for (const card of cards) unseen[RANKS.indexOf(card)].count++;
    }
    return {
      game: 'angler',
      ...this.commonView(),
      row: [...this.row],
      hands,
      handSizes: this.hands.map((hand) => hand.length),
      creels: this.creels.map((creel) => [...creel]),
      stock: this.stock.length,
      unseen,
      plays: this.#plays,
    };
  }

  override preview(viewer: Viewer): AnglerPreview {
    return viewer === this.mover ? this.hands[viewer].map((card) => catchSize(this.row, card)) : [];
  }

  tell(event: AnglerEvent | OverEvent): string[] {
    return tell(event, this);
  }

  override ask(_choice: CardPrompt, viewer: Viewer): string {
    return ask(this.names[this.mover], this.view(viewer));
  }

  protected pending(): CardPrompt {
    return { kind: 'play', question: 'play', seat: this.mover, opensTurn: true };
  }

  protected fits(step: PlayCard): boolean {
    return step.kind === 'play' && this.hands[this.mover].includes(step.card);
  }

  protected describeWait(): WaitMessage {
    return { waiting: 'waiting.play', hand: this.hands[this.mover].join(' ') };
  }

  protected override conceal(event: AnglerEvent, viewer: Viewer): AnglerEvent {
    return event.type === 'drew' && !sees(viewer, event.seat) ? { ...event, card: null } : event;
  }

  protected begin(): void {
    this.row = this.stock.splice(0, OPENING_ROW);
    this.hands = this.hands.map(() => this.stock.splice(0, HAND_SIZE));
    this.turn = 1;
    this.emit({ type: 'dealt', each: HAND_SIZE });
  }

  protected take({ card }: PlayCard): void {
    const seat = this.mover;
    const takes = catchSize(this.row, card);
    const { row, hand } = afterCard(this.row, this.hands[seat], card, takes);
    this.#plays = [...this.#plays.slice(1 - PLAYS_REMEMBERED), { seat, card, row: [...this.row] }];
    this.hands[seat] = hand;
    // The table shows the card on the row before the catch is taken away.
    this.row.push(card);
    this.emit({ type: 'played', seat, card, takes });

    const cards = this.row.slice(row.length);
    this.row = row;
    if (takes > 0) {
      this.creels[seat].push(...cards);
      this.emit({ type: 'caught', seat, cards });
    }
    const drawn = this.stock.shift();
    if (drawn) {
      hand.push(drawn);
      this.emit({ type: 'drew', seat, card: drawn });
    }
    this.#passTurn();
  }

  protected copyTable(): AnglerGame {
    const copy = new AnglerGame(this.names, this.stock);
    copy.row = [...this.row];
    copy.hands = this.hands.map((hand) => [...hand]);
    copy.creels = this.creels.map((creel) => [...creel]);
    copy.#plays = this.#plays;
    return copy;
  }

  #passTurn(): void {
    if (this.hands.every((hand) => hand.length === 0)) {
      // If players have caught equally many cards, the earliest seat wins, because playing later is an advantage.
      const scores = this.scores();
      const winner = scores.indexOf(Math.max(...scores));
      return this.finish(winner, scores.lastIndexOf(scores[winner]) === winner ? 'fullestCreel' : 'earlierSeat');
    }
    this.turn++;
    this.mover = (this.mover + 1) % this.hands.length;
    if (this.mover === 0) this.round++;
  }
}

function sees(viewer: Viewer, seat: number): boolean {
  return viewer === seat || viewer === 'all';
}
