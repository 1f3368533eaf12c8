// Slips grouped by habit: within one game, and over a run of games.
import type { Habit } from '../core/evaluator.ts';
import { mean } from './chances.ts';
import type { GradedChoice } from './graded-choice.ts';
import { isSlight } from './grades.ts';

/** All of one player's slips of one kind in one game. */
export interface Lesson {
  habit: Habit;
  /** What was asked, or `quit` for giving up. */
  question: string;
  count: number;
  loss: number;
  /** Means over the cases, to the nearest whole number. */
  figures: Record<string, number>;
  /** For each case the number of steps before it, the costliest first. */
  steps: number[];
}

export const byLoss = (a: { loss: number }, b: { loss: number }): number => b.loss - a.loss;

/** The costliest first. */
export function habitsIn(choices: GradedChoice[]): Lesson[] {
  const slips = choices.flatMap(({ slip, question, loss, step }) => (slip ? { ...slip, question, loss, step } : []));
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

/** The habit that cost most, unless all its cases together cost less than one mistake. */
export function lessonOf(choices: GradedChoice[]): Lesson | null {
  return habitsIn(choices).find(({ loss }) => !isSlight(loss)) ?? null;
}

/** What each habit cost in one game. */
export type HabitLosses = Partial<Record<Habit, number>>;

export interface HabitTrend {
  habit: Habit;
  /** For each game, on average. */
  loss: number;
  /** The same over the earlier and the later half of the games, once there are enough to compare. */
  change?: { earlier: number; later: number; way: 'shrinking' | 'growing' | 'level' };
}

const FEWEST_TO_COMPARE = 4;
const MOST_HABITS = 3;

/** Games differ a great deal, so a change must be of a third, and of a point a game. */
function wayOf(earlier: number, later: number): 'shrinking' | 'growing' | 'level' {
  if (Math.abs(later - earlier) < Math.max(0.01, Math.max(earlier, later) / 3)) return 'level';
  return later < earlier ? 'shrinking' : 'growing';
}

/** The habits that cost most over these games, which are given the oldest first. */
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
