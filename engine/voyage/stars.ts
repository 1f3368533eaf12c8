import type { GradedChoice } from '../coach/graded-choice.ts';
import { isGood } from '../coach/grades.ts';
import type { Finish, WholeGame } from './harbour.ts';

export const MOST_STARS = 3;
/** A lesson's stars take this many right answers. Few options are right, so guessing seldom gets beyond the first. */
export const RIGHT_FOR_STARS = [3, 4, 5];
/** Accuracy earns nothing until this many choices have mattered, since one or two can be right by luck. */
export const LEAST_WEIGHTY = 2;

export const starsForLesson = (right: number): number => RIGHT_FOR_STARS.filter((least) => right >= least).length;

/** Counts the choices at which a wrong answer would have been faulted. */
export const weightyIn = (choices: GradedChoice[]): number =>
  choices.filter(({ worstLoss }) => !isGood(worstLoss)).length;

export interface Performance {
  hasWon: boolean;
  accuracy: number | null;
  weighty: number;
}

/** Says which stars a game has earned: that for a win, which luck can give, and then one for each accuracy. */
export function starsForGame(
  { accuracies }: Finish | WholeGame,
  { hasWon, accuracy, weighty }: Performance,
): boolean[] {
  // The accuracy is compared as it is shown, in whole percentages.
  const shown = accuracy === null || weighty < LEAST_WEIGHTY ? 0 : Math.round(100 * accuracy) / 100;
  return [hasWon, ...accuracies.map((least) => shown >= least)];
}
