// This registry lists the games for which a student's program can be checked. Only the command line loads it.
import type { Experience, ProgramCheck } from '../check/report.ts';
import { SeededRandom } from '../core/random.ts';
import { PERL_DRIVER } from './hook/check/driver.ts';
import { followHook } from './hook/check/follow.ts';
import { chooseHandOver, CORNERS as HOOK_CORNERS } from './hook/check/hand-over.ts';
import { aimAnswers } from './land/check/aim.ts';
import { CORNERS as LAND_CORNERS } from './land/check/answers.ts';
import { followLand } from './land/check/follow.ts';

export type CheckedGame = 'hook' | 'land';

export const CHECKS: Record<CheckedGame, ProgramCheck> = {
  hook: { corners: HOOK_CORNERS, answers: chooseHandOver, follow: followHook, driver: PERL_DRIVER },
  land: { corners: LAND_CORNERS, answers: aimAnswers, follow: followLand, needsLuck: true },
};

export const CHECKED_GAMES = Object.keys(CHECKS) as CheckedGame[];

/** Returns the lines to feed to a program in one game of a check. Games are numbered from 1. */
export function answersFor(game: CheckedGame, seed: string, number: number, experience?: Experience): string[] {
  return CHECKS[game].answers(number, new SeededRandom(`${seed}#${number}`).draws('seat-0'), experience);
}
