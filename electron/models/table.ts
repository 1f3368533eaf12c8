// A game in play, as the page sees it.
import type { GameEvent } from '../../engine/events.ts';
import type { HouseRules } from '../../engine/house-rules.ts';
import type { Prompt } from '../../engine/prompt.ts';
import type { Frame, Reach, View } from '../../engine/view.ts';
import type { Origin, Seat } from './library.ts';
import type { Orders } from './orders.ts';

/** What moves the game on: nobody's say-so, a person's throw or flip, a person's choice, or nothing any more. */
export type Next = 'automatic' | 'go' | 'choice' | 'end';

export interface TableState {
  /** The number of steps so far. An action names the revision that it answers. */
  revision: number;
  view: View;
  prompt: Prompt;
  reach: Reach[];
  next: Next;
  /** A standing order covers the question, but its payment could bring ruin by the next turn. */
  orderHeld: boolean;
  canUndo: boolean;
  /** For each seat. */
  orders: Orders[];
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
  origin: Origin;
  canGiveUp: boolean;
  hasCoach: boolean;
  houseRules: HouseRules;
}

export interface TimelinePoint {
  step: number;
  turn: number;
  scores: number[];
}

export interface PlaybackOpening {
  seats: Seat[];
  stepCount: number;
  timeline: TimelinePoint[];
}

export interface Scene {
  view: View;
  past: GameEvent[];
}
