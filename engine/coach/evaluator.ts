import type { GameTypes } from '../core/game.ts';
import type { Params } from '../core/refusal.ts';
import type { Step } from '../core/step.ts';

/** A reason in plain words, as a code of the message catalogue. Parameters in `money` are amounts. */
export interface Reason {
  code: string;
  params: Params;
  money: Record<string, number>;
}

export function reason(code: string, money: Reason['money'] = {}, params: Params = {}): Reason {
  return { code, params, money };
}

/** A reason, and about how much it counts for the advice, in a measure of the game's own. */
export type Argument = [Reason, number];

export function strongest(all: (Argument | false)[]): Reason | undefined {
  const inFavour = all.filter((argument): argument is Argument => argument && argument[1] > 0);
  return inFavour.sort(([, a], [, b]) => b - a).at(0)?.[0];
}

/** What kind of slip a step was. */
export interface Slip {
  /** A habit of the message catalogue. Each belongs to one question. */
  habit: string;
  /** What the habit's sentence quotes, as means over a game's cases. */
  figures?: Record<string, number>;
  /** The position in outline. Two slips of one habit that share it teach the same thing. */
  outline: (string | number)[];
}

/**
 * One model of a game for two, which sees what the seat on turn sees. Every chance is that seat's to win if both
 * play their best from then on.
 */
export interface Evaluator<T extends GameTypes = GameTypes> {
  /** The steps worth weighing. Given the one played, they differ from it in nothing that does not matter. */
  candidates(choice: T['choice'], view: T['view'], played?: T['step']): T['step'][];
  /** The few to show beside the advice, where the candidates are too many. */
  shortlist?(choice: T['choice']): T['step'][];
  /** The chance as a turn opens. */
  judge(view: T['view']): number;
  /** The chance after each of these legal steps. */
  weigh(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];
  /**
   * In a game of cards: the views that the seat on turn might as well have had, since what it drew could have been
   * any card of the stock. The real one is among them. This alone may look at the whole game, and only a review calls it.
   */
  otherDraws?(game: T['game']): { view: T['view']; weight: number }[];
  /** How well each step would do against a weak opponent. It only ever picks among good steps, and is never shown. */
  punish?(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];
  /** The figure that most favours one step over the other, if any does. */
  explain(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Reason | undefined;
  classify(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Slip;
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
