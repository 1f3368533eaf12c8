import type { Code } from './codes.ts';
import type { GameEvent, OutEvent, OverEvent, GameEventListener } from './events.ts';
import type { Choice, Finish, Wait } from './prompt.ts';
import type { SeededRandom } from './random.ts';
import type { ParamsOf } from './messages.ts';
import { quote, Refusal, type Params } from './refusal.ts';
import { formatStep, isQuit, isRoll, type Notation, type Quit, type Step } from './step.ts';
import type { Frame, View, Viewer } from './view.ts';

/** The message, with its parameters, that says which step a game is waiting for. */
export type WaitMessage = {
  [Key in WaitKey]: { waiting: Key } & Params & Omit<ParamsOf<Key>, 'number' | 'step'>;
}[WaitKey];
type WaitKey = `waiting.${Code<'waiting'>}`;

/** The types that a game brings. Shared code uses these plain ones. */
export interface GameTypes {
  setup: object | undefined;
  rules: Partial<Record<string, number | boolean>>;
  step: Step;
  wait: Wait;
  choice: Choice;
  event: GameEvent;
  view: View;
  order: { kind: string };
}

/** A game applies one step at a time, and runs until it needs the next. Only the game decides what is legal. */
export abstract class TableGame<T extends GameTypes = GameTypes> {
  abstract readonly notation: Notation<T['step']>;
  stepCount = 0;
  /** The index of the next die in the seed's stream of dice. */
  diceThrown = 0;
  turn = 0;
  round = 1;
  mover = 0;
  out: readonly number[] = [];
  #finish?: Finish;
  #events: GameEvent[] = [];
  #listener?: GameEventListener;

  get prompt(): T['wait'] | Finish {
    return this.#finish ?? this.pending();
  }

  /** Deals or opens the accounts, and runs on to the first prompt. */
  start(listener?: GameEventListener): GameEvent[] {
    this.#listen(listener);
    this.begin();
    return this.#events;
  }

  accepts(step: T['step'] | Quit): boolean {
    if (this.#finish) return false;
    return isQuit(step) ? (this.mayGiveUp?.(step.seat) ?? false) : this.fits(step);
  }

  /** An illegal step is refused before anything changes. */
  apply(step: T['step'] | Quit, listener?: GameEventListener): GameEvent[] {
    if (!this.accepts(step)) throw this.refuse(formatStep(this.notation, step));
    this.#listen(listener);
    this.stepCount++;
    if (isRoll(step)) this.diceThrown++;
    this.take(step);
    return this.#events;
  }

  refuse(step: string): Refusal {
    const awaited = this.#finish ? ({ waiting: 'waiting.over' } as const) : this.describeWait();
    return new Refusal('step', { number: this.stepCount + 1, step: quote(step), ...awaited });
  }

  clone(): TableGame<T> {
    const { stepCount, diceThrown, turn, round, mover, out } = this;
    const copy = Object.assign(this.copyTable(), { stepCount, diceThrown, turn, round, mover, out });
    copy.#finish = this.#finish;
    return copy;
  }

  /** An event that has just happened and the table after it, with nothing that this viewer may not see. */
  frame(event: GameEvent, viewer: Viewer): Frame {
    return { event: this.seenBy(event, viewer), view: this.view(viewer) };
  }

  seenBy(event: GameEvent, viewer: Viewer): GameEvent {
    return this.conceal?.(event, viewer) ?? event;
  }

  /** What each seat holds: money, or a number of cards. */
  abstract scores(): number[];
  /** What each seat is ranked by, where that is more than its score. */
  worth?(): number[];
  abstract view(viewer?: Viewer): T['view'];
  /** The text output for an event that has just happened. It tells no secret. */
  abstract tell(event: T['event'] | OverEvent): string[];
  /** The step for a prompt that leaves nothing to decide. A game that is all choices has none. */
  forcedStep?(random: SeededRandom): T['step'];
  /** The text output's line for a question. A game without choices has none. */
  ask?(choice: T['choice'], viewer: Viewer): string;
  /** Where the open prompt can lead, in more detail than is worth working out at every step. */
  preview?(viewer: Viewer): unknown;

  /** An event without what this viewer may not see, in a game that has secret ones. */
  protected conceal?(event: T['event'], viewer: Viewer): T['event'];
  protected mayGiveUp?(seat: number): boolean;
  protected abstract pending(): T['wait'];
  protected abstract fits(step: T['step']): boolean;
  protected abstract describeWait(): WaitMessage;
  protected abstract begin(): void;
  protected abstract take(step: T['step'] | Quit): void;
  /** A game with a copy of everything on this one's table. */
  protected abstract copyTable(): TableGame<T>;

  protected emit(event: T['event'] | OutEvent | OverEvent): void {
    this.#events.push(event);
    this.#listener?.(event);
  }

  /** What all views have. */
  protected commonView(): Omit<View, 'game'> {
    return { turn: this.turn, round: this.round, mover: this.mover, scores: this.scores(), out: [...this.out] };
  }

  /** The winner ranks first; then those still in, by merit and then by seat; then the rest, the latest out first. */
  protected finish(winner: number | null, ending: Finish['ending'], merits = this.scores()): void {
    const stillIn = merits.map((_, seat) => seat).filter((seat) => !this.out.includes(seat));
    stillIn.sort((a, b) => Number(b === winner) - Number(a === winner) || merits[b] - merits[a]);
    const result = { winner, ending, ranking: [...stillIn, ...this.out.toReversed()] };
    this.#finish = { kind: 'over', ...result };
    this.emit({ type: 'over', ...result });
  }

  #listen(listener?: GameEventListener): void {
    this.#events = [];
    this.#listener = listener;
  }
}
