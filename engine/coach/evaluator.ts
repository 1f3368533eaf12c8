import type { Bot } from '../core/bot.ts';
import type { GameTypes } from '../core/game.ts';
import type { Params } from '../core/refusal.ts';
import type { Step } from '../core/step.ts';

/** A reason in plain words, as a code of the message catalogue. Parameters in `money` are amounts. */
export interface Reason {
  code: string;
  params: Params;
  money: Record<string, number>;
}

/** Judges a game for two from what the seat on turn sees. Every chance is that seat's to win. */
export interface Evaluator<T extends GameTypes = GameTypes> {
  /** The steps worth weighing. Given the one played, they differ from it in nothing that does not matter. */
  candidates(choice: T['choice'], view: T['view'], played?: T['step']): T['step'][];
  /** The few to show beside the best, where the candidates are too many. */
  shortlist?(choice: T['choice']): T['step'][];
  /** The chance after each of these legal steps. */
  weigh(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];
  /** The chance before a throw that no question precedes. */
  beforeThrow?(view: T['view']): number;
  explain(choice: T['choice'], view: T['view'], best: T['step']): Reason;
}

export interface WeighedStep<Own = Step> {
  step: Own;
  chance: number;
}

/** The best first. Of equals, the earlier candidate leads. */
export function rankSteps<T extends GameTypes>(
  evaluator: Evaluator<T>,
  choice: T['choice'],
  view: T['view'],
  steps = evaluator.candidates(choice, view),
): WeighedStep<T['step']>[] {
  const chances = evaluator.weigh(choice, view, steps);
  return steps.map((step, index) => ({ step, chance: chances[index] })).sort((a, b) => b.chance - a.chance);
}

export function expertOf<T extends GameTypes>(evaluator: Evaluator<T>): Bot<T> {
  return (choice, look) => rankSteps(evaluator, choice, look())[0].step;
}
