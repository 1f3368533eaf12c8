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
