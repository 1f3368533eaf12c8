// This file says which positions are fit to be drills, and which answers a drill accepts.
import type { Advice, WeighedStep } from './advice.ts';
import { isGood } from './grades.ts';

/** A game is still open if the advice leaves at least this chance to win, and the slip at least this chance to lose. */
const OPEN = 0.15;

/** The coach cannot be sure that an answer within its own measured error is worse. */
function isWithinError(advice: Advice, answer: WeighedStep): boolean {
  const loss = advice.lossOf(answer);
  return isGood(loss) || loss <= advice.evaluator.measuredError(advice.view);
}

export type Acceptance = 'right' | 'withinError' | 'byRule' | 'wrong';

/** No new drill is an exception to a rule of thumb. But one that a profile has answered stays, so the rule is accepted. */
export function acceptanceOf(advice: Advice, answer: WeighedStep): Acceptance {
  if (isGood(advice.lossOf(answer))) return 'right';
  if (isWithinError(advice, answer)) return 'withinError';
  return advice.isByRule(answer.step) ? 'byRule' : 'wrong';
}

// A slip makes a fair drill if the game is still open, the drill would refuse that answer, the coach has a reason against
// every answer that it would refuse, and no rule of thumb gives one of those.
export function isFairDrill(advice: Advice, slip: WeighedStep): boolean {
  const isRefused = (answer: WeighedStep): boolean => !isWithinError(advice, answer);
  if (advice.best.chance < OPEN || slip.chance > 1 - OPEN || !isRefused(slip)) return false;
  const byRule = advice.rule?.step;
  return (
    !(byRule && isRefused(advice.weigh(byRule))) &&
    advice.shortlist(slip).every((answer) => !isRefused(answer) || advice.canExplain(answer))
  );
}
