import type { Line } from '../../engine/coach/lines/lines.ts';
import type { Way } from '../../engine/coach/lines/way.ts';
import type { Options } from '../../engine/coach/options.ts';
import type { Chances, LikelyOwner } from '../../engine/core/evaluator.ts';
import type { Roll, Step } from '../../engine/core/step.ts';
import type { Frame } from '../../engine/core/view.ts';
import type { Scene } from './play.ts';

/** A LineScene is the table at one point of a line, with the step that comes next. The last scene has none. */
export interface LineScene extends Omit<Scene, 'past'> {
  step?: Step;
  frames: Frame[];
  /** At a choice, this says whose each square is likely to become after the step. */
  owners?: LikelyOwner[];
}

export interface ShownWay extends Pick<Way, 'kind' | 'fork'> {
  scenes: LineScene[];
}

export interface ShownLine extends Pick<Line, 'step' | 'chance' | 'forcedWinner'> {
  /** A move that the player only tried out is not called played. */
  role: Line['role'] | 'tried';
  ways: ShownWay[];
}

export interface ShownLines {
  seat: number;
  /** The advised move's line comes first. */
  lines: ShownLine[];
  /** The cards that `seat` could not see are imagined. */
  hasImaginedCards: boolean;
}

/** This is what the coach makes of a position that is being explored. */
export interface ExploredAdvice {
  chances: Chances;
  /** A choice has options. */
  options?: Options;
  /** A throw has the thrower's chance after each face. */
  throws?: { step: Roll; chance: number }[];
}
