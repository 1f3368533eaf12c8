import type { Slip } from '../core/evaluator.ts';
import type { GradedChoice } from './graded-choice.ts';
import { byLoss } from './lesson.ts';

export interface Drill {
  /** `step` is the number of steps that the game had before the choice. */
  step: number;
  habit: string;
  loss: number;
  /** Drills that are nearly the same share a key, so that only one of them is kept. */
  drillKey: string;
}

export const drillKeyOf = ({ habit, outline }: Slip): string => [habit, ...outline].join(' ');

/** Makes drills from one player's choices in one game. Of drills that share a key, only the costliest is kept. */
export function drillsIn(choices: GradedChoice[]): Drill[] {
  const drills = new Map<string, Drill>();
  for (const { slip, step, loss, makesDrill } of choices.toSorted(byLoss)) {
    if (!slip || !makesDrill) continue;
    const drillKey = drillKeyOf(slip);
    if (!drills.has(drillKey)) drills.set(drillKey, { step, habit: slip.habit, loss, drillKey });
  }
  return [...drills.values()];
}

interface Candidate {
  drillKey: string;
  habit?: string | null;
}

/**
 * Returns the keys of up to `length` of the wanted drills, in order. A drill that would put its habit two ahead of the
 * opposite habit is paired with one of the `lookAlikes` of that opposite habit, or else left out. This stops a player
 * from passing the whole run by always giving the same answer.
 */
export function mixInLookAlikes(
  wanted: Candidate[],
  lookAlikes: Candidate[],
  opposites: readonly (readonly string[])[],
  length: number,
): string[] {
  const run: Candidate[] = [];
  const isNew = ({ drillKey }: Candidate): boolean => !run.some((drill) => drill.drillKey === drillKey);
  const count = (of: Candidate['habit']): number => run.filter(({ habit }) => habit === of).length;
  for (const drill of wanted) {
    const opposite = opposites.find((pair) => pair.includes(drill.habit ?? ''))?.find((habit) => habit !== drill.habit);
    const isAhead = opposite !== undefined && count(drill.habit) > count(opposite);
    const lookAlike = isAhead && lookAlikes.find((other) => other.habit === opposite && isNew(other));
    const added = lookAlike ? [drill, lookAlike] : [drill];
    if (isNew(drill) && !(isAhead && !lookAlike) && run.length + added.length <= length) run.push(...added);
    if (run.length === length) break;
  }
  return run.map(({ drillKey }) => drillKey);
}
