// A game in play, as the page sees it.
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { Prompt } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Frame, View } from '../../engine/core/view.ts';
import type { CoachSwitches, GameSummary, Seat } from './saved.ts';

export type SeatChoice =
  /** `switches` are the coach's switches as the set-up showed them. Without that they are off. */
  | { kind: 'profile'; profileId: number; switches?: CoachSwitches }
  | { kind: 'guest'; name: string }
  | { kind: 'computer'; name: string; opponent: Opponent };

export interface NewGame {
  game: GameId;
  seats: SeatChoice[];
  drawSeating: boolean;
  houseRules?: HouseRules;
  /** A chosen seed makes the game practice. */
  seed?: string;
  /** More than one makes it the first game of a match. */
  winsNeeded?: number;
}

/** What a person can do. `choose` answers a question, so it can never name a die's face. */
export type Action =
  | { kind: 'go' }
  | { kind: 'skip' }
  | { kind: 'uncover' }
  | { kind: 'choose'; step: Step }
  /** Gives a standing order for the open question, and answers that question with it. */
  | { kind: 'order'; order: Order }
  | { kind: 'quit'; seat: number };

/** A standing order. Its kinds are the game's own. */
export type Order = GameTypes['order'];
/** One seat's, by question. */
export type Orders = Partial<Record<string, Order>>;

/**
 * What moves the game on: nothing but time, a person's throw or flip, a person's choice, the next person taking
 * the screen in a game with hidden hands, or nothing, once it is over.
 */
export type Next = 'automatic' | 'go' | 'choice' | 'uncover' | 'end';

export interface TableState {
  /** The number of steps so far. An action names the revision that it answers. */
  revision: number;
  view: View;
  prompt: Prompt;
  /** The game's preview of where the prompt can lead. */
  preview: unknown;
  next: Next;
  /** The round that Undo would go back to. Null if there is nothing to undo. */
  undoRound: number | null;
  /** The person whom the coach would help now: the only one at the table, or else the one on turn. */
  coachSeat: number | null;
  /** The people who could give up now. */
  mayGiveUp: number[];
  /** Whether any person is still in the game. */
  peopleAreIn: boolean;
  /** For each seat. A seat that is out has none. */
  orders: Orders[];
  /** Those that could be given at this question. */
  offeredOrders: Order[];
  /** A standing order covers the question, but its payment could bring ruin by the next turn. */
  orderHeld: boolean;
}

export interface TableUpdate {
  state: TableState;
  /** What happened, to be shown one by one. */
  frames: Frame[];
  /** What happened with no need to be shown: a skip, or the past of a resumed game. */
  unseen: GameEvent[];
}

export interface TableOpening extends TableUpdate {
  seats: Seat[];
  houseRules: HouseRules;
  /** The saved game as it was when the table opened, with each seat's switches. A drill has none. */
  saved?: GameSummary & { switches: CoachSwitches[] };
}

export interface TimelinePoint {
  step: number;
  turn: number;
  round: number;
  /** Worth, where land counts. Null for a seat that is out. */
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
