// Profiles and saved games, as the page sees them.
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { PaymentCode } from '../../engine/core/events.ts';
import type { COLOURS, GENDERS, OUTCOMES } from './values.ts';

type Gender = (typeof GENDERS)[number];

export type AvatarColour = (typeof COLOURS)[number];

export type Outcome = (typeof OUTCOMES)[number];

/** Only games that were `played` count in the statistics. A first try at today's game is `daily`, and counts on the calendar. */
export type Origin = 'played' | 'daily' | 'practice' | 'imported';

/** Such a game cannot be erased, nor go on once its future has been seen. */
export const counts = (origin: Origin): boolean => origin === 'played' || origin === 'daily';

export type Status = 'unfinished' | 'finished' | 'abandoned';

/** A game's house rules as JSON, by which statistics are kept apart. The standard rules are `{}`.
 * In totals, it also has `seats` unless they are two. */
export type RulesKey = string;

export interface Profile {
  id: number;
  name: string;
  gender: Gender | null;
  colour: AvatarColour;
}

export type ProfileFields = Omit<Profile, 'id'>;

/** Who sits at a seat. With neither a profile nor a computer, it is a guest. */
export interface Seat {
  name: string;
  profileId: number | null;
  computer: Opponent | null;
}

/** Who made a choice: a person by hand, their standing order, or the computer. */
export type Chooser = 'person' | 'order' | 'computer';

/** A match, by the seats of one of its games. */
export interface Match {
  winsNeeded: number;
  status: Status;
  games: { id: number; status: Status; winner: number | null }[];
  wins: number[];
}

export interface GameSummary {
  id: number;
  game: GameId;
  rules: RulesKey;
  origin: Origin;
  counts: boolean;
  status: Status;
  winner: number | null;
  rounds: number;
  /** The coach was consulted during play. */
  coached: boolean;
  /** Milliseconds since 1970. */
  playedAt: number;
  seats: (Seat & { score: number; outcome: Outcome })[];
  match?: Match;
}

export interface HistoryFilter {
  profileId?: number;
  game?: GameId;
  opponent?: string;
  outcome?: Outcome;
  /** The last game of the page before. */
  before?: number;
}

export interface HistoryPage {
  games: GameSummary[];
  more: boolean;
}

export interface LedgerRow {
  turn: number;
  round: number;
  reason: PaymentCode;
  amount: number;
  fee: number;
  tax: number;
  balance: number;
}

/** One profile's totals at one game. `played` counts every game that has ended, the abandoned ones too. */
export interface Totals {
  profileId: number;
  game: GameId;
  rules: RulesKey;
  played: number;
  won: number;
  abandoned: number;
  streak: number;
  bestStreak: number;
  /** In rounds. */
  fastestWin: number | null;
  bestScore: number | null;
  /** Final balances less deposits, over all its games. */
  gain: number;
  /** In the game that was played last, finished or not. */
  latestBalance: number;
}

export interface Rivalry {
  /** `profile:ID`, `computer:NAME` or `guest`. */
  opponent: string;
  name: string;
  played: number;
  won: number;
}

export type ProfileStatistics = (Totals & { rivalries: Rivalry[] })[];

/** The games that would go with a profile, and those that would stay for another profile's sake. */
export interface Footprint {
  own: number;
  shared: number;
}

/** The line of the ledger in which one seat did best against another. */
export interface Edge {
  reason: Exclude<PaymentCode, 'deposit'>;
  amount: number;
}

export interface FaceCounts {
  thrower: 'player' | 'computer';
  counts: number[];
  /** What chance predicts for each face, give or take the margin. */
  expected: number;
  margin: number;
}
