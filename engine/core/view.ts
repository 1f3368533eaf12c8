import type { GameId } from './codes.ts';
import type { GameEvent } from './events.ts';

/** A viewer is a seat, an `onlooker` who sees only what is public, or `all`, who sees every hand of a finished game. */
export type Viewer = number | 'onlooker' | 'all';

/** A View is the table as one viewer sees it. Each game adds its own fields, but never the seed. */
export interface View {
  game: GameId;
  turn: number;
  round: number;
  mover: number;
  scores: number[];
  /** `out` lists the seats that have left the game, in the order in which they left. */
  out: number[];
  /** `gaveUp` lists the seats that left by giving up. It is absent in a game where nobody can give up. */
  gaveUp?: readonly number[];
}

export interface Frame {
  event: GameEvent;
  /** The view shows the table just after the event. */
  view: View;
}
