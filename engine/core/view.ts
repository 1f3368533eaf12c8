import type { GameId } from './codes.ts';
import type { GameEvent } from './events.ts';

/** A seat, someone who sees only what lies open, or someone who is shown every hand of a game that is over. */
export type Viewer = number | 'onlooker' | 'all';

/** The table as one viewer sees it. Each game adds its own fields, but never the seed. */
export interface View {
  game: GameId;
  turn: number;
  round: number;
  mover: number;
  /** What each seat holds: money, or a number of cards. */
  scores: number[];
  /** The seats that have left the game, in the order of their leaving. */
  out: number[];
  /** Those of them that gave up, in a game where one can. */
  gaveUp?: readonly number[];
}

export interface Frame {
  event: GameEvent;
  /** The table just after the event. */
  view: View;
}
