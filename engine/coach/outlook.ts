import type { LikelyOwner, Reason, SquareChange } from '../core/evaluator.ts';
import type { Step } from '../core/step.ts';
import type { Advice, WeighedStep } from './advice.ts';

/** An Outlook says whose each square is likely to become after a step. */
export interface Outlook {
  step: Step;
  owners: LikelyOwner[];
  /** The comparison has the squares that would go differently after the advised step and after the other. */
  comparison?: { advised: Step; other: Step; changes: SquareChange[] };
}

/** Gives the outlook after the advised step, compared with the option that the reason speaks of. */
export function outlookOf(advice: Advice, reason: Reason, played?: WeighedStep): Outlook | undefined {
  const { evaluator, view, best } = advice;
  if (!evaluator.surveyor) return undefined;
  const other = advice.rivalOf(played)?.step;
  return {
    step: best.step,
    owners: evaluator.surveyor.owners(view, best.step),
    comparison: other && {
      advised: best.step,
      other,
      changes: evaluator.surveyor.changes(view, best.step, other, reason),
    },
  };
}
