import type { Bot } from '../core/bot.ts';
import type { Evaluator } from '../core/evaluator.ts';
import type { GameTypes } from '../core/game.ts';
import { Advice, rankSteps } from './advice.ts';
import { isGood } from './grades.ts';

/** Of the steps graded Good or better, the strongest bot takes the one that does best against weak play. */
export function expertStep<T extends GameTypes>(
  evaluator: Evaluator<T>,
  choice: T['choice'],
  view: T['view'],
): T['step'] {
  const ranked = rankSteps(evaluator, choice, view);
  const [{ chance: best }] = ranked;
  // The expert never gives up a sure win, or accepts a sure loss, to do better against a weak opponent.
  const good = ranked
    .filter(({ chance }) => chance === best || (best < 1 && chance > 0 && isGood(best - chance)))
    .map(({ step }) => step);
  const values = good.length > 1 ? evaluator.valueAgainstWeak?.(choice, view, good) : undefined;
  return good[values ? values.indexOf(Math.max(...values)) : 0];
}

export function expertOf<T extends GameTypes>(evaluator: Evaluator<T>): Bot<T> {
  return (choice, look) => expertStep(evaluator, choice, look());
}

export function pupilOf(evaluator: Evaluator): Bot {
  return (choice, look) => new Advice(evaluator, choice, look()).best.step;
}
