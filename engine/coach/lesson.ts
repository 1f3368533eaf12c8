import type { Habit } from '../core/evaluator.ts';
import { mean } from './chances.ts';
import type { GradedChoice } from './graded-choice.ts';
import { isSlight } from './grades.ts';

/** A Lesson sums up all of one player's slips of one habit in one game. */
export interface Lesson {
  habit: Habit;
  /** `question` names what the player was asked, or is `quit` if they gave up. */
  question: string;
  count: number;
  loss: number;
  /** Each figure is the mean over the slips, rounded to a whole number. */
  figures: Record<string, number>;
  /** Each entry locates one slip by the number of steps before it. The costliest slip comes first. */
  steps: number[];
}

export const byLoss = (a: { loss: number }, b: { loss: number }): number => b.loss - a.loss;

/** A slip that followed a rule of thumb counts towards no habit, since the coach itself taught it. */
export function habitsIn(choices: GradedChoice[]): Lesson[] {
  const slips = choices.flatMap(({ slip, followsRule, question, loss, step }) =>
    slip && !followsRule ? { ...slip, question, loss, step } : [],
  );
  const habits = [...new Set(slips.map(({ habit }) => habit))].map((habit) => {
    const cases = slips.filter((slip) => slip.habit === habit).sort(byLoss);
    const meanOf = (name: string): number => Math.round(mean(cases.map(({ figures }) => figures?.[name] ?? 0)));
    return {
      habit,
      question: cases[0].question,
      count: cases.length,
      loss: cases.reduce((sum, { loss }) => sum + loss, 0),
      figures: Object.fromEntries(Object.keys(cases[0].figures ?? {}).map((name) => [name, meanOf(name)])),
      steps: cases.map(({ step }) => step),
    };
  });
  return habits.sort(byLoss);
}

/** Returns the habit that cost most, or null if all its slips together cost less than one choice graded a mistake. */
export function lessonOf(choices: GradedChoice[]): Lesson | null {
  return habitsIn(choices).find(({ loss }) => !isSlight(loss)) ?? null;
}

/** This record holds the chance to win that each habit lost in one game. */
export type HabitLosses = Partial<Record<Habit, number>>;

export interface HabitTrend {
  habit: Habit;
  /** `loss` is the mean chance to win that the habit lost in a game. */
  loss: number;
  /** `change` compares the mean loss in the earlier and the later half of the games, once there are enough games. */
  change?: { earlier: number; later: number; way: 'shrinking' | 'growing' | 'level' };
}

const FEWEST_TO_COMPARE = 4;
const MOST_HABITS = 3;

/** Games vary a lot, so a change counts only if it is at least a third of the larger loss and one percentage point. */
function wayOf(earlier: number, later: number): 'shrinking' | 'growing' | 'level' {
  if (Math.abs(later - earlier) < Math.max(0.01, Math.max(earlier, later) / 3)) return 'level';
  return later < earlier ? 'shrinking' : 'growing';
}

/** Returns the habits that cost most over the games, which must be given the oldest first. */
export function habitTrends(games: HabitLosses[]): HabitTrend[] {
  const half = Math.floor(games.length / 2);
  const trends = [...new Set(games.flatMap(Object.keys) as Habit[])].flatMap((habit): HabitTrend[] => {
    const losses = games.map((game) => game[habit] ?? 0);
    if (losses.every(isSlight)) return [];
    if (games.length < FEWEST_TO_COMPARE) return [{ habit, loss: mean(losses) }];
    const [earlier, later] = [mean(losses.slice(0, half)), mean(losses.slice(half))];
    return [{ habit, loss: mean(losses), change: { earlier, later, way: wayOf(earlier, later) } }];
  });
  return trends.sort(byLoss).slice(0, MOST_HABITS);
}
