// What can be read off the table about one die: the figures behind the coach's facts, reasons and habits.
import { FACES } from '../../../core/step.ts';
import { after, diceLeft, has, isFerry, moveOf, type Move, type Position } from '../position.ts';

export interface Prospect extends Move {
  next: Position;
  /** What the three other dice would do for whoever moves next. Empty after the last move. */
  leaves: Move[];
  /** The largest gain among those. */
  leavesGain: number;
  leavesFerry: boolean;
  /** What each face would do from the new square. */
  ahead: Move[];
  /** For a new plot: the longest street that it could ever be part of, as things stand. */
  room: number;
  /** For a new plot: its street's length after the best one more plot. */
  withOneMore: number;
  /** For a new plot: the most that it would have added to another player's score. */
  denies: number;
}

export const largestGain = (moves: Move[]): number => Math.max(0, ...moves.map(({ gain }) => gain));

/** What landing on a square would do, wherever the token is now. */
function landingOn(position: Position, seat: number, square: number): Move {
  return moveOf({ ...position, squares: position.squares.with(seat, square - 1) }, seat, 1);
}

/** From a square, the first one in a direction that fails the test. */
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
