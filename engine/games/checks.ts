// This registry lists the games for which a student's program can be checked. Only the command line loads it.
import type { ProgramCheck } from '../check/report.ts';
import { SeededRandom } from '../core/random.ts';
import { followHook } from './hook/check/follow.ts';
import { chooseAnswers, CORNERS } from './land/check/answers.ts';
import { followLand } from './land/check/follow.ts';

export type CheckedGame = 'hook' | 'land';

export const CHECKS: Record<CheckedGame, ProgramCheck> = {
  hook: { corners: [], answers: () => [], follow: followHook },
  land: { corners: CORNERS, answers: chooseAnswers, follow: followLand },
};

export const CHECKED_GAMES = Object.keys(CHECKS) as CheckedGame[];

/** Returns the lines to feed to a program in one game of a check. Games are numbered from 1. */
export function answersFor(game: CheckedGame, seed: string, number: number): string[] {
  return CHECKS[game].answers(number, new SeededRandom(`${seed}#${number}`).draws('seat-0'));
}
