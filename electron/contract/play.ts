import type { Character } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Distinction } from '../../engine/core/distinctions.ts';
import type { Part } from '../../engine/core/ending.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { Prompt } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Frame, View } from '../../engine/core/view.ts';
import type { Score } from '../../engine/records/challenge.ts';
import type { GuidedMove } from '../../engine/voyage/harbour.ts';
import type { CoachSwitches, GameSummary, Seat } from './saved.ts';

export type SeatChoice =
  /** `switches` are the coach's switches as the set-up screen showed them. If the field is absent, they are off. */
  | { kind: 'profile'; profileId: number; switches?: CoachSwitches }
  | { kind: 'guest'; name: string }
  /** An Otter that is given no `strength` takes the players' own rating. */
  | { kind: 'computer'; name: string; opponent: Character; strength?: number };

export interface NewGame {
  game: GameId;
  seats: SeatChoice[];
  drawSeating: boolean;
  houseRules?: HouseRules;
  /** A game with a seed that the player chose counts only as practice. */
  seed?: string;
  /** If more than one win is needed, the game is the first of a match. */
  winsNeeded?: number;
  /** This matters only if two or more people are seated, and is then true unless it is given. */
  isFriendly?: boolean;
}

/** An action is what a person does at the table. `choose` only answers a question, so it cannot set a die's face. */
export type Action =
  | { kind: 'go' }
  | { kind: 'skip' }
  | { kind: 'uncover' }
  | { kind: 'choose'; step: Step }
  /** An `order` action sets a standing order for the open question, and answers the question with that order. */
  | { kind: 'order'; order: Order }
  /** The person who is being asked leaves this move, and all their later ones, to the game's plain rule. */
  | { kind: 'playOut' }
  | { kind: 'quit'; seat: number };

/** A standing order answers a recurring question for a player. Each game defines its own kinds of order. */
export type Order = GameTypes['order'];
/** One seat's standing orders are keyed by the question that each answers. */
export type Orders = Partial<Record<string, Order>>;

// `Next` says what the game waits for: nothing (`automatic`), a person's throw or flip (`go`), a person's choice, or
// the next person taking the screen in a game with hidden hands (`uncover`). It is `end` once the game is over.
// Only while a position is explored does it wait for a person to name a die's `face`.
export type Next = 'automatic' | 'go' | 'choice' | 'face' | 'uncover' | 'end';

/** In a first game, a guide goes with each of the player's moves. */
export interface Guide extends Pick<GuidedMove, 'rule'> {
  number: number;
  count: number;
  /** This is the only answer that is taken. A throw or a flip has none. */
  step?: Step;
  wrongAnswers: number;
}

export interface TableState {
  /** The revision is the number of steps so far. An action names it, so that a late action can be ignored. */
  revision: number;
  view: View;
  prompt: Prompt;
  /** The preview shows where the prompt can lead. Each game gives it a shape of its own. */
  preview: unknown;
  next: Next;
  /** Undo would go back to this seat's choice in this round. `barredBy` says why a take-back may not. */
  undo: { round: number; seat: number; barredBy?: 'bet' | 'givingUp' } | null;
  /** The people at the table have switched off the cover that hides each hand between turns. */
  isUncovered: boolean;
  /** The coach would help this seat now: that of the only person at the table, or else of the person on turn. */
  coachSeat: number | null;
  mayGiveUp: number[];
  /** The game is late enough for a person to have it played out, which they can ask for on their own turn. */
  offersPlayOut: boolean;
  peopleAreIn: boolean;
  /** The standing orders are listed by seat. A seat that is out of the game has none. */
  orders: Orders[];
  offeredOrders: Order[];
  /** The player is asked despite a standing order, because obeying the order could ruin them by the next turn. */
  orderHeld: boolean;
  guide?: Guide;
  /** Only a game that is over has an ending. */
  ending?: TableEnding;
}

export interface TableEnding {
  summary: GameSummary;
  parts: Part[];
  /** The distinctions are listed by seat. */
  distinctions: (Distinction | null)[];
  /** In a challenge, this says how the player in `seat` fared against its sender. */
  challenge?: { seat: number; outcome: Score['outcome'] };
}

export interface TableUpdate {
  state: TableState;
  /** The page animates these frames one by one. */
  frames: Frame[];
  /** These events are not animated, because they were skipped or happened before the game was resumed. */
  unseen: GameEvent[];
}

export interface TableOpening extends TableUpdate {
  seats: Seat[];
  houseRules: HouseRules;
  /** `saved` has the game and each seat's switches as the table opened. A drill is not saved, and lacks it. */
  saved?: GameSummary & { switches: CoachSwitches[] };
  /** The people in these seats have had a first game of this kind, and so need no first-time tips. */
  taught?: number[];
}

export interface TimelinePoint {
  step: number;
  turn: number;
  round: number;
  /** Each seat's score includes its land, under rules that count land. A seat that is out has null. */
  scores: (number | null)[];
}

export interface PlaybackOpening {
  game: GameId;
  seats: Seat[];
  stepCount: number;
  timeline: TimelinePoint[];
}

export interface Scene {
  view: View;
  prompt: Prompt;
  preview: unknown;
  past: GameEvent[];
}
