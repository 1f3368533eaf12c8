// Which choices are worth trying again.
import type { Slip } from '../core/evaluator.ts';
import type { GradedChoice } from './graded-choice.ts';
import { isGood } from './grades.ts';
import { byLoss, lessonOf } from './lesson.ts';

const CASES_OF_THE_LESSON = 3;

export interface Drill {
  /** The number of steps before the choice. */
  step: number;
  habit: string;
  loss: number;
  /** Near-duplicates have the same key. */
  drillKey: string;
}

export const drillKeyOf = ({ habit, outline }: Slip): string => [habit, ...outline].join(' ');

/** From one player's choices in one game. Of near-duplicates, the costliest stays. */
export function drillsIn(choices: GradedChoice[]): Drill[] {
  const ofLesson = lessonOf(choices)?.steps.slice(0, CASES_OF_THE_LESSON) ?? [];
  const drills = new Map<string, Drill>();
  for (const { slip, step, loss, question } of choices.toSorted(byLoss)) {
    if (!slip || question === 'quit' || (isGood(loss) && !ofLesson.includes(step))) continue;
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
 * Up to `length` of the wanted drills, in order. A habit never gets more than one ahead of its opposite: a drill that
 * would put it there brings in one of the `lookAlikes`, so that no one answer passes the run.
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
