import { pathFrom } from '../board/ring.ts';
import { FIXED_COST, LEVELS, RING_SIZE, TOP_LEVEL, totalOf, TWO_DICE } from './constants.ts';
import type { Player } from './player.ts';
import { Land, type Slot } from './slots.ts';

const ONE_DIE = 6;

/** Returns the highest toll that a slot could charge after the opponent has had `turns` turns to buy or build. */
function tollAfter(turns: number, slot: Slot, visitor: Player): number {
  if (!(slot instanceof Land) || slot.owner === visitor) return 0;
  const level = (slot.owner ? slot.level : -1) + turns;
  return level < 0 ? 0 : LEVELS[Math.min(level, TOP_LEVEL)].toll;
}

/** Returns the most that the player's next turn can cost if it starts from this square, with one die or two. */
export function worstTurn(slots: Slot[], player: Player, square: number): number {
  const costs = pathFrom(square, 2 * ONE_DIE, RING_SIZE).map(
    (reached, index) => tollAfter(1, slots[reached], player) + (index < ONE_DIE ? 0 : totalOf(TWO_DICE)),
  );
  return FIXED_COST + Math.max(...costs);
}

/** Returns the most that a throw of two dice now, and the whole turn after it, can cost the player. */
export function worstThrowAndTurn(slots: Slot[], player: Player): number {
  const landings = pathFrom(player.position, 2 * ONE_DIE, RING_SIZE).slice(1);
  return Math.max(...landings.map((square) => tollAfter(0, slots[square], player) + worstTurn(slots, player, square)));
}
