// This file says how many turns each seat has left, and how far a token is likely to get in them.
import { RING_SIZE, ROUNDS, type Position } from './position.ts';

/** A token moves about this many squares in a turn, ferries included. */
export const PACE = 4.3;

/** `PASSES[turns][distance]` is about how often a token reaches or passes that square in that many turns. */
export const PASSES = Array.from({ length: ROUNDS.forTwo + 1 }, (_, turns) =>
  Float64Array.from({ length: RING_SIZE + 1 }, (_, distance) => {
    let passes = 0;
    for (let way = distance; turns > 0 && way < 8 * turns + 8; way += RING_SIZE)
      passes += 1 / (1 + Math.exp((way - 1 - PACE * turns) / (0.9 * Math.sqrt(turns))));
    return passes;
  }),
);

export const distanceTo = (from: number, square: number): number => ((square - from + RING_SIZE - 1) % RING_SIZE) + 1;
export const lapsToCome = (turns: number, square: number): number => PASSES[turns][distanceTo(square, 0)];

/** Counts the seats that move before the given seat does. */
export const placeInLine = ({ mover, coins }: Position, seat: number): number =>
  (seat - mover + coins.length) % coins.length;
export const turnsLeftFor = (position: Position, seat: number): number =>
  Math.ceil((position.turnsLeft - placeInLine(position, seat)) / position.coins.length);
