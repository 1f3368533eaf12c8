// Ratings, drills, today's game, challenges and the ladder, as the page sees them.
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { Grade } from '../../engine/coach/grades.ts';
import type { HabitTrend } from '../../engine/coach/lesson.ts';
import type { Options } from '../../engine/coach/options.ts';
import type { Rating } from '../../engine/coach/rating.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { Score } from '../../engine/records/challenge.ts';
import type { GameSummary, Outcome, Profile, RulesKey } from './saved.ts';

export interface ProfileRating extends Rating {
  game: GameId;
  rules: RulesKey;
  /** Over so many of the latest games. */
  trend: { change: number; games: number };
  /** After each game, the oldest first. */
  history: (Rating & { endedAt: number })[];
}

export interface Ratings {
  /** From the games that have been reviewed so far. */
  known: ProfileRating[];
  /** The ratings that may yet change or appear, because some of their games await a review. */
  awaited: { game: GameId; rules: RulesKey }[];
}

/** What a game did to one seat's rating. */
export interface RatingChange extends Rating {
  seat: number;
  strength: number;
  /** Null for a first rating. */
  change: number | null;
}

/** One profile's at one kind of game. */
export interface Habits {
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
  profileId: number;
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

export interface DailyResult extends DailyTry {
  opponent: Opponent;
  /** The streak as it stood on the day of this try. */
  streak: Streak;
  /** In the order made. */
  slips: Grade[];
  /** Everyone who has finished the same game, the winners and then the most accurate first. */
  players: DailyTry[];
}

export interface Calendar {
  today: string;
  tries: DailyTry[];
}

/** A challenge's score to beat, and the score of whoever took it up. */
export interface ChallengeResult {
  toBeat: Score;
  /** The name of whoever took it up. */
  name: string;
  /** Null until the game is finished. */
  own: Score | null;
}

export interface Ladder {
  beaten: Opponent[];
  beatenInMatch: Opponent[];
  /** The ratings, under rules that are rated. */
  characters?: Record<Opponent, number>;
  own?: Rating;
  /** The nearest above the player's rating. */
  suggested?: Opponent;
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
