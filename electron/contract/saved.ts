// Profiles and saved games, as the page sees them.
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { PaymentCode } from '../../engine/core/events.ts';
import type { COLOURS, GENDERS, OUTCOMES } from './values.ts';

type Gender = (typeof GENDERS)[number];

export type AvatarColour = (typeof COLOURS)[number];

export type Outcome = (typeof OUTCOMES)[number];

/** What a game is. `daily` is a first try at today's game, and `challenge` a first try at a friend's code. */
export type Origin = 'played' | 'daily' | 'challenge' | 'practice' | 'imported';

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

/** The kinds of help that stay on from move to move. */
export interface CoachSwitches {
  winBar: boolean;
  blunderWarning: boolean;
}

/** What a game counts for at one seat. */
export interface SeatCountsFor {
  /** The seat's choices are rated, up to the coach's first help. */
  rated: boolean;
  /** A win marks the computer's characters at the table as beaten. */
  ladder: boolean;
  /** A challenge code says that the seat's score was made with help, or with what was to come already known. */
  aided: boolean;
  /** What the seat would lose if the coach helped it now. */
  helpCosts: ('rating' | 'ladder' | 'score')[];
  /** Why the result counts for less than the player could have expected. */
  whyNot: 'coached' | 'coachedWin' | 'partlyCoached' | 'partlyCoachedWin' | 'practiceWin' | 'houseRulesWin' | null;
}

/** What a game counts for, as it stands now. `electron/database/counts-for.ts` works it out. */
export interface CountsFor {
  /** The game is in its profiles' statistics, so discarding it abandons it and does not erase it. */
  statistics: boolean;
  /** The game is its player's try at one day's game, and goes on their calendar. */
  calendar: boolean;
  /** The game can be continued at the table. */
  isOpen: boolean;
  /** Whether the coach can be asked during play, or else why not. */
  coach: 'on' | 'sitsOut' | 'tooManySeats' | 'houseRules' | 'noChoices';
  /** What Undo costs. Discarding the game, or exporting its hidden cards, costs the same. */
  undo: 'abandons' | 'spendsDay' | 'marksScore' | 'nothing';
  /** When the analysis board may show the game's grades and hidden cards. */
  review: 'now' | 'afterEnd' | 'afterCopy';
  seats: SeatCountsFor[];
}

/** A match, by the seats of one of its games. */
export interface Match {
  winsNeeded: number;
  status: Status;
  games: { id: number; status: Status; winner: number | null }[];
  wins: number[];
  /** For each seat, whether the coach has helped its player in any game of the match. */
  helped: boolean[];
  /** The seat of whoever moved first in the first game. Players are named from there, so a match keeps one name. */
  firstSeat: number;
}

export interface GameSummary {
  id: number;
  game: GameId;
  rules: RulesKey;
  origin: Origin;
  countsFor: CountsFor;
  status: Status;
  winner: number | null;
  rounds: number;
  /** Milliseconds since 1970. */
  playedAt: number;
  /** `helpedFrom` is the number of steps that had been played when the coach first helped the seat. */
  seats: (Seat & { score: number; outcome: Outcome; helpedFrom: number | null })[];
  /** The game whose first steps this one copied, if it is still there. It has the grades of those steps. */
  copiedFrom: number | null;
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
