// A harbour is one stop of the voyage. It uses the real rules, table and coach, and only says where play starts.
import type { Opponent } from '../core/bot.ts';
import type { GameId } from '../core/codes.ts';
import type { Habit, Reason } from '../core/evaluator.ts';
import type { HouseRules } from '../core/house-rules.ts';
import type { KeyPart } from '../core/messages.ts';
import type { View } from '../core/view.ts';

export type HarbourId = KeyPart<'harbour.', '.name'>;
export type CoastId = KeyPart<'coast.'>;

/** Positions are taken from games between these bots, which must be ones that never change. */
export interface Table {
  game: GameId;
  houseRules?: HouseRules;
  bots: string[];
}

/** A first game tells one rule with each move, and has no stars. */
export interface FirstGame extends Table {
  kind: 'first';
}

/** A lesson has five positions that turn on one idea. */
export interface Lesson extends Table {
  kind: 'lesson';
  // In each case, the most tempting wrong answer shows the habit, and the coach gives one of the reasons against it. The
  // cases have equal shares of the positions, and the first gives the lesson its picture.
  cases: [habit: Habit, ...reasons: Reason['code'][]][];
  /** That answer gives away at least this much chance. A smaller gap makes a harder lesson. */
  gap: number;
  /** Other ideas often mix with this one, so the reason must stand alone, against every answer that is as tempting. */
  isStrict?: true;
  startsAt?(view: View): boolean;
}

/** In a harbour that is played as a game, each of these two accuracies earns a star, and so does a win. */
type Accuracies = [number, number];

/** A finish starts late in a game that is still open, against the Otter. */
export interface Finish extends Table {
  kind: 'finish';
  otter: number;
  startsAt(view: View): boolean;
  /** The player can force a win, and more than one move decides whether they do. */
  isForced?: true;
  accuracies: Accuracies;
}

export interface WholeGame extends Omit<Table, 'bots'> {
  kind: 'whole';
  opponent: Opponent;
  accuracies: Accuracies;
}

export type Harbour = { id: HarbourId } & (FirstGame | Lesson | Finish | WholeGame);

export interface Coast {
  id: CoastId;
  harbours: Harbour[];
}

/** The Minnow is the opponent in every first game. */
export const FIRST_OPPONENT: Opponent = 'minnow';
export const POSITIONS_IN_LESSON = 5;

/** A guided move is one input of a first game: the step to make after `at` steps, and the rule that comes with it. */
export interface GuidedMove {
  at: number;
  step: string;
  rule: KeyPart<'first.'>;
}
