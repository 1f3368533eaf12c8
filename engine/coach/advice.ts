// What the coach advises, and why. The Octopus plays the same advice.
import type { Bot } from '../core/bot.ts';
import type { Evaluator, Reason } from '../core/evaluator.ts';
import type { GameTypes } from '../core/game.ts';
import type { Choice } from '../core/prompt.ts';
import type { Params } from '../core/refusal.ts';
import type { Step } from '../core/step.ts';
import type { View } from '../core/view.ts';
import { isCloseCall, isGood } from './grades.ts';

export function reason(code: Reason['code'], money: Reason['money'] = {}, params: Params = {}): Reason {
  return { code, params, money };
}

/** A reason, and about how much it counts for the advice, in a measure of the game's own. */
export type Argument = [Reason, number];

export function strongest(all: (Argument | false)[]): Reason | undefined {
  const inFavour = all.filter((argument): argument is Argument => argument && argument[1] > 0);
  return inFavour.sort(([, a], [, b]) => b - a).at(0)?.[0];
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

export interface Hint {
  /** The advice first, and then the others from the best down. */
  options: WeighedStep[];
  reason: Reason;
}

export const isSameStep = (first: Step, second: Step): boolean => JSON.stringify(first) === JSON.stringify(second);

/** Of the steps that are graded Good or better, the one that best punishes weak play. */
export function advise<T extends GameTypes>(
  evaluator: Evaluator<T>,
  choice: T['choice'],
  view: T['view'],
  ranked = rankSteps(evaluator, choice, view),
): WeighedStep<T['step']> {
  const [{ chance: best }] = ranked;
  // A sure win is never risked, nor a sure loss chosen, for what either would do against the weak.
  const good = ranked.filter(({ chance }) => chance === best || (best < 1 && chance > 0 && isGood(best - chance)));
  if (good.length === 1) return good[0];
  const merits = evaluator.valueAgainstWeak?.(
    choice,
    view,
    good.map(({ step }) => step),
  );
  return good[merits ? merits.indexOf(Math.max(...merits)) : 0];
}

export function expertOf<T extends GameTypes>(evaluator: Evaluator<T>): Bot<T> {
  return (choice, look) => advise(evaluator, choice, look()).step;
}

export function compare(
  evaluator: Evaluator,
  choice: Choice,
  view: View,
  better: WeighedStep,
  worse: WeighedStep,
): Reason {
  if (isCloseCall(better.chance - worse.chance)) return reason('closeCall');
  return evaluator.explain(choice, view, better.step, worse.step) ?? reason('manyThings');
}

/** The steps that a person would think of beside this one, the best first. */
function alternatives(
  evaluator: Evaluator,
  choice: Choice,
  view: View,
  ranked: WeighedStep[],
  { step }: WeighedStep,
): WeighedStep[] {
  const few = evaluator.shortlist ? rankSteps(evaluator, choice, view, evaluator.shortlist(choice)) : ranked;
  return few.filter((other) => !isSameStep(other.step, step));
}

/** Why a good step is one: it is set against the most tempting mistake, or failing that the next best. */
export function justify(
  evaluator: Evaluator,
  choice: Choice,
  view: View,
  ranked: WeighedStep[],
  chosen: WeighedStep,
): Reason {
  const others = alternatives(evaluator, choice, view, ranked, chosen);
  const rival = others.find(({ chance }) => !isGood(ranked[0].chance - chance)) ?? others.at(0);
  if (!rival) return reason('onlyChoice');
  if (!isCloseCall(Math.max(0, rival.chance - chosen.chance))) return reason('punishes');
  return compare(evaluator, choice, view, chosen, rival);
}

export function hint(evaluator: Evaluator, choice: Choice, view: View): Hint {
  const ranked = rankSteps(evaluator, choice, view);
  const advice = advise(evaluator, choice, view, ranked);
  return {
    options: [advice, ...alternatives(evaluator, choice, view, ranked, advice)],
    reason: justify(evaluator, choice, view, ranked, advice),
  };
}
