import type { GameEvent, OutEvent, OverEvent, GameEventListener } from './events.ts';
import type { Choice, Finish, Wait } from './prompt.ts';
import type { SeededRandom } from './random.ts';
import type { KeyPart, ParamsOf } from './messages.ts';
import { quote, Refusal, type Params } from './refusal.ts';
import { formatStep, isQuit, isRoll, type Notation, type Quit, type Step } from './step.ts';
import type { Frame, View, Viewer } from './view.ts';

/** A WaitMessage is the key and parameters of the message that says which step a game is waiting for. */
export type WaitMessage = {
  [Key in WaitKey]: { waiting: Key } & Params & Omit<ParamsOf<Key>, 'number' | 'step'>;
}[WaitKey];
type WaitKey = `waiting.${KeyPart<'waiting.'>}`;

/** Each game narrows these types to its own. Code that is shared between games uses them as they are here. */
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

/** A game applies one step at a time, and runs until it needs the next. Only the game decides which steps are legal. */
export abstract class TableGame<T extends GameTypes = GameTypes> {
  abstract readonly notation: Notation<T['step']>;
  stepCount = 0;
  /** The count of dice thrown is also the index of the next die in the seed's stream of dice. */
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

  start(listener?: GameEventListener): GameEvent[] {
    this.#listen(listener);
    this.begin();
    return this.#events;
  }

  accepts(step: T['step'] | Quit): boolean {
    if (this.#finish) return false;
    return isQuit(step) ? (this.mayGiveUp?.(step.seat) ?? false) : this.fits(step);
  }

  /** Applies a step and returns the events that followed. An illegal step is refused before anything changes. */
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

  /** Pairs an event that has just happened with the table after it, leaving out whatever the viewer may not see. */
  frame(event: GameEvent, viewer: Viewer): Frame {
    return { event: this.seenBy(event, viewer), view: this.view(viewer) };
  }

  seenBy(event: GameEvent, viewer: Viewer): GameEvent {
    return this.conceal?.(event, viewer) ?? event;
  }

  /** Returns each seat's score, such as its money or its number of cards. */
  abstract scores(): number[];
  /** A game defines this method if seats are ranked by more than their scores, such as by money and land together. */
  worth?(): number[];
  abstract view(viewer?: Viewer): T['view'];
  /** Returns the lines of text output for an event that has just happened. The lines must reveal no secret. */
  abstract tell(event: T['event'] | OverEvent): string[];
  /** Returns the step for a prompt with nothing to decide, such as a throw. A game of only choices omits this. */
  forcedStep?(random: SeededRandom): T['step'];
  /** Returns the line of text output that asks a question. A game without choices omits this method. */
  ask?(choice: T['choice'], viewer: Viewer): string;
  /** Describes where the open prompt can lead. This is too slow to compute at every step as part of the view. */
  preview?(viewer: Viewer): unknown;

  /** Returns the event without what the viewer may not see. Only a game with secrets defines this method. */
  protected conceal?(event: T['event'], viewer: Viewer): T['event'];
  protected mayGiveUp?(seat: number): boolean;
  protected abstract pending(): T['wait'];
  protected abstract fits(step: T['step']): boolean;
  protected abstract describeWait(): WaitMessage;
  protected abstract begin(): void;
  protected abstract take(step: T['step'] | Quit): void;
  /** Returns a new game with a copy of this game's own state. `clone` then copies the fields that all games share. */
  protected abstract copyTable(): TableGame<T>;

  protected emit(event: T['event'] | OutEvent | OverEvent): void {
    this.#events.push(event);
    this.#listener?.(event);
  }

  protected commonView(): Omit<View, 'game'> {
    return { turn: this.turn, round: this.round, mover: this.mover, scores: this.scores(), out: [...this.out] };
  }

  /** The winner ranks first, then the seats still in by merit and seat, then those out, the latest out first. */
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
