// A prospect says what taking one die would do, in the figures behind the coach's facts, reasons and habits.
import { FACES } from '../../../core/step.ts';
import { after, diceLeft, has, isFerry, moveOf, type Move, type Position } from '../position.ts';

export interface Prospect extends Move {
  next: Position;
  /** `leaves` lists what the three other dice would do for the next mover. It is empty after the last move. */
  leaves: Move[];
  leavesGain: number;
  leavesFerry: boolean;
  /** `ahead` lists what each of the six faces would do for the same player from the new square. */
  ahead: Move[];
  /** If the move wins a plot, `room` is the length of the longest street that the plot could still become part of. */
  room: number;
  /** If the move wins a plot, this is the longest that its street can be after the player wins one more. */
  withOneMore: number;
  /** If the move wins a plot, `denies` is the most that the plot would have added to another player's score. */
  denies: number;
}

export const largestGain = (moves: Move[]): number => Math.max(0, ...moves.map(({ gain }) => gain));

/** Returns what landing on a square would do for a seat, wherever its token is now. */
function landingOn(position: Position, seat: number, square: number): Move {
  return moveOf({ ...position, squares: position.squares.with(seat, square - 1) }, seat, 1);
}

/** Walks from a square in one direction, and returns the first square that is a ferry or fails the test. */
function endOf(square: number, direction: 1 | -1, passes: (square: number) => boolean): number {
  let end = square + direction;
  while (!isFerry(end) && passes(end)) end += direction;
  return end;
}

export function prospectOf(position: Position, dice: readonly number[], face: number): Prospect {
  const move = moveOf(position, position.mover, face);
  const { seat, square, gain } = move;
  const next = after(position, move);
  const leaves = next.turnsLeft > 0 ? diceLeft(dice, face).map((each) => moveOf(next, next.mover, each)) : [];
  const prospect = {
    ...move,
    next,
    leaves,
    leavesGain: largestGain(leaves),
    leavesFerry: leaves.some(({ effect }) => effect === 'ferry'),
    ahead: FACES.map((each) => moveOf(next, seat, each)),
  };
  if (gain === 0) return { ...prospect, room: 0, withOneMore: 0, denies: 0 };

  const isOpen = (each: number): boolean => landingOn(next, seat, each).effect !== 'toll';
  const neighbours = ([-1, 1] as const)
    .map((direction) => endOf(square, direction, (each) => has(next.plots[seat], each)))
    .filter((end) => !isFerry(end) && isOpen(end));
  return {
    ...prospect,
    room: endOf(square, 1, isOpen) - endOf(square, -1, isOpen) - 1,
    withOneMore: Math.max(move.street, ...neighbours.map((end) => landingOn(next, seat, end).street)),
    denies: largestGain(
      position.coins.flatMap((_, other) => (other === seat ? [] : landingOn(position, other, square))),
    ),
  };
}
