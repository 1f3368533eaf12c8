import type { GameEvent, Witness } from './events.ts';
import { describeWait, fits, type Choice, type Ending, type Prompt, type Result } from './prompt.ts';
import { quote, Refusal } from './refusal.ts';
import { formatStep, type Step } from './step.ts';
import type { Reach, View } from './view.ts';

/** The one interface of the three games. A game takes a step, and runs on until it needs the next. */
export abstract class TableGame {
  stepCount = 0;
  /** The index of the next die in the seed's stream of dice. */
  diceThrown = 0;
  turn = 0;
  mover = 0;
  protected result?: Result;
  #events: GameEvent[] = [];
  #witness?: Witness;

  get prompt(): Prompt {
    return this.result ?? this.pending();
  }

  /** Deals or opens the accounts, and runs on to the first prompt. */
  start(witness?: Witness): GameEvent[] {
    this.#listen(witness);
    this.begin();
    return this.#events;
  }

  /** An illegal step is refused before anything changes. */
  apply(step: Step, witness?: Witness): GameEvent[] {
    if (!fits(step, this.prompt)) throw this.refuse(formatStep(step));
    this.#listen(witness);
    this.stepCount++;
    if (step.kind === 'roll') this.diceThrown++;
    if (step.kind === 'quit') this.finish(1 - step.seat, 'quit');
    else this.take(step);
    return this.#events;
  }

  refuse(step: string): Refusal {
    return new Refusal('step', { number: this.stepCount + 1, step: quote(step), ...describeWait(this.prompt) });
  }

  clone(): TableGame {
    const { stepCount, diceThrown, turn, mover, result } = this;
    return Object.assign(this.copyTable(), { stepCount, diceThrown, turn, mover, result });
  }

  /** What each seat holds: money, or a number of cards. */
  abstract scores(): number[];
  abstract view(): View;
  /** The squares that the seat on turn could land on, if it is about to throw. */
  abstract reach(): Reach[];
  /** The most that the rules could demand of the seat on turn between now and the end of its next turn. */
  abstract exposure(): number;
  /** The text output for an event that has just happened. */
  abstract tell(event: GameEvent): string[];
  /** The text output's line for a question. */
  abstract ask(choice: Choice): string;

  protected abstract pending(): Prompt;
  protected abstract begin(): void;
  protected abstract take(step: Step): void;
  /** A game with a copy of everything on this one's table. */
  protected abstract copyTable(): TableGame;

  protected readonly emit: Witness = (event) => {
    this.#events.push(event);
    this.#witness?.(event);
  };

  protected finish(winner: number | null, ending: Ending): void {
    this.result = { kind: 'over', winner, ending };
    this.emit({ type: 'over', winner, ending });
  }

  #listen(witness?: Witness): void {
    this.#events = [];
    this.#witness = witness;
  }
}
