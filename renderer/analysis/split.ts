import type { GradedReview } from '../../engine/coach/graded-review.ts';

export interface Part {
  cause: 'luck' | 'skill' | 'drift';
  /** `isOwn` is true if the change came from the seat's own turns, and false if from the other players' turns. */
  isOwn?: boolean;
  change: number;
}

/** Chances are shown to a tenth of a point. */
const STEPS = 1000;
const DRIFT_WORTH_SHOWING = 0.01;

/** Rounds the values to whole numbers that add up to `total`, by adjusting those with the largest rounding errors. */
function roundedToSum(values: number[], total: number): number[] {
  const rounded = values.map(Math.round);
  for (let short = total - rounded.reduce((sum, value) => sum + value); short !== 0; short -= Math.sign(short)) {
    // A part that is exactly 0 stays 0.
    const errors = values.map((value, at) => (value === 0 ? -Infinity : Math.sign(short) * (value - rounded[at])));
    rounded[errors.indexOf(Math.max(...errors))] += Math.sign(short);
  }
  return rounded;
}

/**
 * Splits the change in a seat's chance to win into causes, rounded so that they add up as shown. A small unexplained
 * remainder (the drift) is shared between the seat's own luck and the others' luck.
 */
export function splitSwing(review: GradedReview, seat: number): { start: number; end: number; parts: Part[] } {
  const [start, end] = [0, -1].map((at) => Math.round(STEPS * (review.chances.at(at)?.seats[seat] ?? 0)));
  const own = review.players[seat];
  const { luck, skill, drift } = own.net;
  const shared = Math.abs(drift) < DRIFT_WORTH_SHOWING ? drift / 2 : 0;
  const parts: Part[] = [
    { cause: 'luck', isOwn: true, change: own.luck + shared },
    { cause: 'skill', isOwn: true, change: own.skill },
    { cause: 'luck', change: luck - own.luck + shared },
    { cause: 'skill', change: skill - own.skill },
  ];
  if (Math.abs(drift) >= DRIFT_WORTH_SHOWING) parts.push({ cause: 'drift', change: drift });
  const changes = roundedToSum(
    parts.map(({ change }) => STEPS * change),
    end - start,
  );
  return {
    start: start / STEPS,
    end: end / STEPS,
    parts: parts.map((part, at) => ({ ...part, change: changes[at] / STEPS })),
  };
}
