import { pathFrom } from '../board/ring.ts';
import { LEVELS, RING_SIZE, TOP_LEVEL } from './constants.ts';
import type { Player } from './player.ts';
import { Land, type Slot } from './slots.ts';

export const LONGEST_THROW = 12;
const DEAR = LEVELS[TOP_LEVEL].toll;

/**
 * Returns the dear squares that the player's next throw can reach, nearest first. Neighbouring squares of rivals are
 * dear if their tolls add up to the top toll, or if one of them would take all that the player has.
 */
export function dearSquaresAhead(slots: Slot[], player: Player): number[] {
  const stretches: { square: number; toll: number }[][] = [[]];
  for (const square of pathFrom(player.position, LONGEST_THROW, RING_SIZE)) {
    const slot = slots[square];
    if (slot instanceof Land && slot.owner && slot.owner !== player)
      stretches[stretches.length - 1].push({ square, toll: LEVELS[slot.level].toll });
    else stretches.push([]);
  }
  return stretches.flatMap((stretch) => {
    const isDear = stretch.reduce((sum, { toll }) => sum + toll, 0) >= DEAR;
    return stretch.flatMap(({ square, toll }) => (isDear || toll >= player.money ? square : []));
  });
}
