// JobProgress, drills, today's game and the ladder, as the page sees them.
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { HabitTrend } from '../../engine/coach/lesson.ts';
import type { Options } from '../../engine/coach/options.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { GameSummary, Outcome, Profile } from './saved.ts';

/** One profile's at one kind of game. */
export interface Improvement {
  accuracies: { accuracy: number; endedAt: number }[];
  habits: HabitTrend[];
  /** How many of the latest games the habits come from. */
  games: number;
}

export interface DrillsDue {
  game: GameId;
  due: number;
  /** The starters that have never been answered. */
  fresh: number;
  /** Of the others, those that come back first. */
  next?: { days: number; count: number };
}

export interface DrillResult {
  options: Options;
  choice: GradedChoice;
  isRight: boolean;
  /** Until it is asked again. */
  days: number;
}

/** A first try at the game of one day. Days are written YYYY-MM-DD. */
export interface DailyTry {
  day: string;
  gameId: number;
  game: GameId;
  outcome: Outcome;
  accuracy: number | null;
}

export interface Streak {
  days: number;
  longest: number;
}

export interface Today {
  day: string;
  game: GameId;
  houseRules: HouseRules;
  opponent: Opponent;
  tried?: DailyTry;
  streak: Streak;
}

export interface Calendar {
  today: string;
  tries: DailyTry[];
  streak: Streak;
}

export interface Ladder {
  beaten: Opponent[];
  next?: Opponent;
}

/** All that the home screen shows one profile. */
export interface Home {
  unfinished: GameSummary[];
  today: Today;
  drills: DrillsDue[];
}

/** It comes with the page's first call, so that the start waits for one round trip. */
export interface FirstScreen {
  profiles: Profile[];
  /** The current profile's. */
  home?: Home;
}
