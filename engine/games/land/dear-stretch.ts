import { pathFrom } from '../board/ring.ts';
import { LEVELS, RING_SIZE, TOP_LEVEL } from './constants.ts';
import type { Player } from './player.ts';
import { Land, type Slot } from './slots.ts';

export const LONGEST_THROW = 12;

/** A dear stretch comes to at least this much, and to this many usual tolls, so that it stays rare as the board is built up. */
const DEAR = { least: 2_000, usualTolls: 2.5 };

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/**
 * Returns the dear squares that the player's next throw can reach, nearest first. Neighbouring squares of rivals are
 * dear together. One square is dear alone if it has the top toll, or would take all that the player has.
 */
export function dearSquaresAhead(slots: Slot[], player: Player): number[] {
  const tolls = slots.map((slot) =>
    slot instanceof Land && slot.owner && slot.owner !== player ? LEVELS[slot.level].toll : 0,
  );
  const usualToll = sum(tolls) / Math.max(1, tolls.filter(Boolean).length);
  const dearTogether = Math.max(DEAR.least, DEAR.usualTolls * usualToll);
  const dearAlone = Math.min(LEVELS[TOP_LEVEL].toll, player.money);

  const stretches: number[][] = [[]];
  for (const square of pathFrom(player.position, LONGEST_THROW, RING_SIZE)) {
    if (tolls[square] > 0) stretches[stretches.length - 1].push(square);
    else stretches.push([]);
  }
  return stretches.flatMap((stretch) =>
    sum(stretch.map((square) => tolls[square])) >= dearTogether
      ? stretch
      : stretch.filter((square) => tolls[square] >= dearAlone),
  );
}
