// A prospect says what taking one die would do, in the figures behind the coach's facts, reasons and habits.
import type { Argument, PhraseWith } from '../../../coach/advice.ts';
import { mean } from '../../../coach/chances.ts';
import { FACES } from '../../../core/step.ts';
import { turnsLeftFor } from '../pace.ts';
import { after, diceLeft, has, isFerry, moveOf, worthInStreet, type Move, type Position } from '../position.ts';

export interface Prospect extends Move {
  next: Position;
  /** `left` has the three dice that stay on the table. */
  left: number[];
  /** `loss` is what the move takes off the streets of the plot's owner. */
  loss: number;
  /** If the move builds a house, `guards` is what a rival could have taken off the player's streets there. */
  guards: number;
  /** `leaves` lists what the three other dice would do for the next mover. It is empty after the last move. */
  leaves: Move[];
  /** This and `leavesLoss` allow for the next player's taking a ferry with one of those dice, and then another of them. */
  leavesGain: number;
  leavesFerry: boolean;
  /** Of the dice left, `leavesBest` is the highest that has the greatest swing, which is `leavesSwing`. */
  leavesBest?: Move;
  leavesSwing: number;
  /** This is the most that one of the dice left would take off this player's streets. */
  leavesLoss: number;
  /** `ahead` lists what each of the six faces would do for the same player from the new square. */
  ahead: Move[];
  /** If the move wins a plot, `room` is the length of the longest street that the plot could still become part of. */
  room: number;
  /** If the move wins a plot, this is the longest that its street can be after the player wins one more. */
  withOneMore: number;
  /** If the move wins a plot, this counts the two ends of its street at which the player could win another. */
  openEnds: number;
  /** If the move wins a plot, `denies` is the most that the plot would have added to another player's score. */
  denies: number;
}

/** Every reason names the die that is advised, and the one that it is compared with. */
export type Say = PhraseWith<'face' | 'otherFace'>;
export type Arguments = (Argument<Prospect> | false)[];

export const leastToll = ({ leaves }: Prospect): number => Math.min(...leaves.map(({ toll }) => toll));
export const largestGain = (moves: Move[]): number => Math.max(0, ...moves.map(({ gain }) => gain));

export const lossBy = ({ plots }: Position, { gain, owner, square }: Move): number =>
  gain > 0 && owner !== null ? worthInStreet(plots[owner], square) : 0;

/** A move's swing is what it adds at once to the player's lead over the plot's owner, apart from a lap. */
export const swingOf = ({ gain, loss, toll }: Pick<Prospect, 'gain' | 'loss' | 'toll'>): number =>
  gain + loss - 2 * toll;

/** A ferry gains nothing itself, so it is credited with the best of the dice that it leaves. */
export const leadGainOf = (option: Prospect): number =>
  option.effect === 'ferry' ? option.leavesSwing : swingOf(option);

export const placeOf = ({ square }: { square: number }): string => `place.quayside.${square}`;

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

/** Lists every move that the mover can make in this turn with these dice, beyond a ferry too. */
function movesWith(position: Position, dice: readonly number[]): Move[] {
  return dice.flatMap((face) => {
    const move = moveOf(position, position.mover, face);
    return move.effect === 'ferry' ? movesWith(after(position, move), diceLeft(dice, face)) : move;
  });
}

/** Returns the chance that the mover can win a plot in this turn, with three dice on the table and one to be thrown. */
export function chanceToWin(position: Position, left: readonly number[], square: number): number {
  const chanceWith = (dice: number[]): number =>
    Math.max(
      ...dice.map((face) => {
        const move = moveOf(position, position.mover, face);
        if (move.effect === 'ferry') return chanceToWin(after(position, move), diceLeft(dice, face), square);
        return Number(move.square === square && move.gain > 0);
      }),
    );
  return mean(FACES.map((thrown) => chanceWith([...left, thrown])));
}

export function prospectOf(position: Position, dice: readonly number[], face: number): Prospect {
  const move = moveOf(position, position.mover, face);
  const { seat, square, gain } = move;
  const next = after(position, move);
  const left = diceLeft(dice, face);
  const leaves = next.turnsLeft > 0 ? left.toSorted().map((each) => moveOf(next, next.mover, each)) : [];
  const replies = next.turnsLeft > 0 ? movesWith(next, left) : [];
  const swings = leaves.map((reply) => swingOf({ ...reply, loss: lossBy(next, reply) }));
  const leavesSwing = Math.max(...swings);
  const canRivalMove = next.coins.some((_, other) => other !== seat && turnsLeftFor(next, other) > 0);
  const prospect = {
    ...move,
    next,
    left,
    loss: lossBy(position, move),
    guards: move.effect === 'house' && canRivalMove ? worthInStreet(position.plots[seat], square) : 0,
    leaves,
    leavesGain: largestGain(replies),
    leavesFerry: leaves.some(({ effect }) => effect === 'ferry'),
    leavesBest: leaves.at(swings.lastIndexOf(leavesSwing)),
    leavesSwing,
    leavesLoss: Math.max(0, ...replies.map((reply) => (reply.owner === seat ? lossBy(next, reply) : 0))),
    ahead: FACES.map((each) => moveOf(next, seat, each)),
  };
  if (gain === 0) return { ...prospect, room: 0, withOneMore: 0, openEnds: 0, denies: 0 };

  // Room counts every plot that could be bought, since coins come and go.
  const rich = { ...next, coins: next.coins.with(seat, Infinity) };
  const isOpen = (each: number): boolean => landingOn(rich, seat, each).effect !== 'toll';
  const neighbours = ([-1, 1] as const)
    .map((direction) => endOf(square, direction, (each) => has(next.plots[seat], each)))
    .filter((end) => !isFerry(end) && landingOn(next, seat, end).gain > 0);
  return {
    ...prospect,
    room: endOf(square, 1, isOpen) - endOf(square, -1, isOpen) - 1,
    withOneMore: Math.max(move.street, ...neighbours.map((end) => landingOn(next, seat, end).street)),
    openEnds: neighbours.length,
    denies: largestGain(
      position.coins.flatMap((_, other) => (other === seat ? [] : landingOn(position, other, square))),
    ),
  };
}
