import type { Acceptance } from '../../engine/coach/fair-drills.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { Grade } from '../../engine/coach/grades.ts';
import type { HabitTrend } from '../../engine/coach/lesson.ts';
import type { Options } from '../../engine/coach/options.ts';
import type { Rating } from '../../engine/coach/rating.ts';
import type { Character, Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { Challenge, Score } from '../../engine/records/challenge.ts';
import type { GameSummary, Outcome, Profile, RulesKey } from './saved.ts';
import type { HarbourCard, HarbourResult } from './voyage.ts';

export interface ShownRating extends Rating {
  /** An old rating rests on an earlier coach's reviews, and stands until all of them have been made again. */
  isOld: boolean;
  /** A provisional rating rests on too few games to have settled. */
  isProvisional: boolean;
}

export interface ProfileRating extends ShownRating {
  game: GameId;
  rules: RulesKey;
  /** This is the Octopus's rating on the same scale. */
  octopus: number;
  /** The rating has moved by `change` over the latest `games` games. */
  trend: { change: number; games: number };
  /** The history has the rating after each game, the oldest first. */
  history: (Rating & { endedAt: number })[];
}

export interface Ratings {
  /** These ratings rest on the games that have been reviewed so far. */
  known: ProfileRating[];
  /** These ratings may yet change or appear, because some of their games await a review. */
  awaited: { game: GameId; rules: RulesKey }[];
}

export interface RatingChange extends ShownRating {
  seat: number;
  strength: number;
  /** The change is null if the game gave the player their first rating. */
  change: number | null;
}

/** Habits are one profile's recurring mistakes at one game under one set of rules. */
export interface Habits {
  habits: HabitTrend[];
  games: number;
}

export interface ChosenDrill {
  game: GameId;
  drillKey: string;
  /** This is the result of the first answer, and is absent until there is one. */
  isRight?: boolean;
}

export interface DrillResult {
  options: Options;
  choice: GradedChoice;
  isRight: boolean;
  accepted: Acceptance;
  /** A drill will be asked again in this many days. A lesson's position has no schedule. */
  days?: number;
}

export interface LessonAnswer extends DrillResult {
  /** Only the last answer of a lesson has its result. */
  result?: HarbourResult;
}

/** A daily try is a profile's first try at the game of one day. Days are written YYYY-MM-DD. */
export interface DailyTry {
  day: string;
  profileId: number;
  gameId: number;
  game: GameId;
  rules: RulesKey;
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
  /** The streak is given as it stood on the day of this try. */
  streak: Streak;
  /** The player's final score comes before the opponent's. */
  scores: [number, number];
  /** The grades of the player's mistakes are in the order in which the mistakes were made. */
  slips: Grade[];
  /** Every profile that has finished the same game under the same rules is listed: winners first, then by accuracy. */
  players: DailyTry[];
}

export interface Calendar {
  today: string;
  tries: DailyTry[];
}

export interface SentChallenge extends Challenge {
  code: string;
}

export interface ChallengeOffer extends Challenge {
  /** These characters at the table no longer play as they did against the sender. */
  changed: Character[];
  /** If the player has already finished this game, the code is a reply. This is how their own first try compares. */
  earlier?: { own: Score; outcome: Score['outcome'] };
}

export interface ChallengeResult extends Pick<ChallengeOffer, 'changed'> {
  toBeat: Score;
  /** The name is that of the player who took the challenge up. */
  name: string;
  /** The player's own score is null until the game is finished. */
  own: Score | null;
}

export interface Ladder {
  /** Each computer character has a rating, but only under rules that are rated. */
  characters?: Record<Opponent, number>;
  own?: ShownRating;
}

/** An OtterOffer has the Otter's range at a table, and the rating that it takes there unless another is set. */
export interface OtterOffer {
  least: number;
  most: number;
  rating: number;
  /** The rating is one player's `own`, is `shared` among several, is the `nearest` in range, or is a `newcomer`'s. */
  basis: 'own' | 'shared' | 'nearest' | 'newcomer';
}

export interface Home {
  unfinished: GameSummary[];
  /** This is the latest game that the profile set up and has ended, whose table it can sit down at again. */
  lastPlayed?: GameSummary;
  harbour?: HarbourCard;
  /** These are the games that the profile has played, those played most of late first. */
  played: GameId[];
  ratings: Ratings;
  today: Today;
  /** Each of today's drills has its result here, or null until it is answered. */
  drills: (boolean | null)[];
}

/** A figure is `awaited` until the coach has reviewed the games that it rests on, and null if there will be none. */
export interface GameFigures {
  accuracy: number | 'awaited' | null;
  /** The change is `first` if the game gave the player their first rating. */
  ratingChange: number | 'first' | 'awaited' | null;
}

/** The figures are one profile's, over the game or over all the games of its match. */
export interface ListedGame extends GameSummary {
  figures: GameFigures & { profileId: number | null };
}

/** The first screen's data comes with the page's first call, so that the start waits for only one round trip. */
export interface FirstScreen {
  profiles: Profile[];
  /** The home screen's data is for the current profile, and is absent if there is no profile. */
  home?: Home;
}
