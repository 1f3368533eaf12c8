import type { Character, Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { PaymentCode } from '../../engine/core/events.ts';
import type { COLOURS, GENDERS, OUTCOMES } from './values.ts';

type Gender = (typeof GENDERS)[number];

export type AvatarColour = (typeof COLOURS)[number];

export type Outcome = (typeof OUTCOMES)[number];

// `daily` is a first try at today's game, and `challenge` is a first try at a friend's code. On the voyage, a first game
// is `guided`, and a game for stars is a `harbour`.
export type Origin = 'played' | 'friendly' | 'daily' | 'challenge' | 'harbour' | 'guided' | 'practice' | 'imported';

export type Status = 'unfinished' | 'finished' | 'abandoned';

// A rules key is a game's house rules as JSON, and statistics are kept apart by it. The standard rules are `{}`. In
// totals, the key also has the number of `seats`, unless that is two.
export type RulesKey = string;

export interface Profile {
  id: number;
  name: string;
  gender: Gender | null;
  colour: AvatarColour;
}

export type ProfileFields = Omit<Profile, 'id'>;

/** A seat with neither a profile nor a computer belongs to a guest. */
export interface Seat {
  name: string;
  profileId: number | null;
  computer: Character | null;
  /** Only the Otter has a strength. It is the rating that it plays at, and is fixed as the game starts. */
  strength?: number;
  /** This Otter took its rating from the players, and takes it afresh in a rematch. */
  follows?: true;
}

export type Chooser = 'person' | 'order' | 'computer';

/** The coach's switches are the kinds of help that stay on from move to move. */
export interface CoachSwitches {
  winBar: boolean;
  blunderWarning: boolean;
}

export interface SeatCountsFor {
  /** The seat's choices are rated, up to the coach's first help. */
  rated: boolean;
  /** The seat's player had help or knew the coming dice or cards, and a challenge code marks their score as aided. */
  aided: boolean;
  /** The seat would lose these things if the coach helped it now. */
  helpCosts: ('rating' | 'score' | 'stars')[];
  /** `whyNot` says why the result did not count for a rating, if the player could expect it to. */
  whyNot: 'coached' | 'partlyCoached' | 'practiceWin' | 'houseRulesWin' | null;
}

/** `electron/database/counts-for.ts` works out what a game counts for as it stands now. */
export interface CountsFor {
  /** The game is in its players' statistics, so discarding it records it as abandoned instead of erasing it. */
  statistics: boolean;
  /** The game is a player's first try at a daily game, and goes on their calendar. */
  calendar: boolean;
  /** The game is a try at a harbour, and its result goes on the player's sea chart. */
  voyage: boolean;
  isOpen: boolean;
  /** Moves can be taken back at no cost, and the cover between turns can be switched off. */
  informal: boolean;
  /** A win can be the player's fastest, or have their best score. */
  records: boolean;
  // The value is `on` if the coach can be asked during play, and `suggests` if a hint can only name the move of the
  // strongest character. Any other value says why there is no help.
  coach: 'on' | 'suggests' | 'sitsOut' | 'tooManySeats' | 'houseRules' | 'noChoices';
  /** This value says what it costs to discard the game, export its hidden cards or, unless it is informal, undo. */
  undo: 'abandons' | 'spendsDay' | 'marksScore' | 'forfeitsStars' | 'nothing';
  /** This value says when the analysis board may show the game's grades and hidden cards. */
  review: 'now' | 'afterEnd' | 'afterCopy';
  seats: SeatCountsFor[];
}

/** Players change seats between the games of a match, so every seat number here is that of one chosen game. */
export interface Match {
  winsNeeded: number;
  status: Status;
  games: { id: number; status: Status; winner: number | null }[];
  wins: number[];
  /** `helped` says, for each seat, whether the coach has helped its player in any game of the match. */
  helped: boolean[];
  /** This is the sum over all the games of the match. */
  takeBacks: number;
  /** This seat's player moved first in game one. Names are listed from here, so a match's title never changes. */
  firstSeat: number;
}

interface SeatSummary extends Seat {
  score: number;
  outcome: Outcome;
  /** This many steps had been played when the coach first helped the seat. */
  helpedFrom: number | null;
  /** This many steps had been played when the seat's player left their moves to a plain rule. */
  playedOutFrom: number | null;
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
  takeBacks: number;
  /** This is the id of the harbour at which the game was begun, if any. */
  harbour: string | null;
  /** The time is in milliseconds since 1970. */
  playedAt: number;
  seats: SeatSummary[];
  /** The first steps were copied from the game with this id, if any, whose review grades them. */
  copiedFrom: number | null;
  match?: Match;
}

export interface HistoryFilter {
  profileId?: number;
  game?: GameId;
  opponent?: string;
  outcome?: Outcome;
  /** The page of history starts after the game with this id, which ended the previous page. */
  before?: number;
  /** A page has at most this many games. */
  count?: number;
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

/** Totals belong to one profile at one game. `played` counts every game that has ended, the abandoned ones too. */
export interface Totals {
  profileId: number;
  game: GameId;
  rules: RulesKey;
  played: number;
  won: number;
  abandoned: number;
  streak: number;
  bestStreak: number;
  /** The fastest win is measured in rounds. */
  fastestWin: number | null;
  bestScore: number | null;
  /** The gain is the sum, over all the games, of the final balance less the opening deposit. */
  gain: number;
  /** The latest balance comes from the game that was played last, finished or not. */
  latestBalance: number;
}

export interface Rivalry {
  /** The opponent is written as `profile:ID`, `computer:NAME` or `guest`. */
  opponent: string;
  name: string;
  played: number;
  won: number;
}

/** Earlier releases marked the characters that a profile had beaten. Those marks are kept, and no more are given. */
export interface Marks {
  beaten: Opponent[];
  beatenInMatch: Opponent[];
}

export type ProfileStatistics = (Totals & { rivalries: Rivalry[] })[];

/** Meetings are the games that two profiles have ended at one table, of any size. The one who won more comes first. */
export interface Meetings {
  profileIds: [number, number];
  played: number;
  wins: [number, number];
  games: { game: GameId; wins: [number, number] }[];
}

/** A profile's wealth in a game covers every size of table and set of rules. */
export type Wealth = Pick<Totals, 'gain' | 'latestBalance'>;

/** Deleting a profile would delete its `own` games, and keep the games `shared` with another profile. */
export interface Footprint {
  own: number;
  shared: number;
}

export interface FaceCounts {
  thrower: 'player' | 'computer';
  counts: number[];
  /** Fair dice would show each face this many times, give or take `margin`. */
  expected: number;
  margin: number;
}
