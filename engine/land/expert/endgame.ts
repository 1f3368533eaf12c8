// The last turns, where the outcome can be worked out and need not be judged.
import type { StaticLandGame } from '../static/game.ts';
import { FIXED_COST, LEVELS, RING_SIZE, totalOf } from '../tariff.ts';

const CHEAPEST_LAND = totalOf(LEVELS[0].cost);

/** Whether a seat must run out first, whatever the dice do: no income is within its reach in the turns that it has. */
export function isDoomed(game: StaticLandGame, seat: number): boolean {
  const [poor, other] = [game.players[seat], game.players[1 - seat]];
  if (poor.money >= CHEAPEST_LAND) return false;
  // The mover has already paid for this turn. Two dice cost more turns than they gain squares.
  const isMover = Number(seat === game.mover);
  const throws = Math.max(1, Math.ceil(poor.money / FIXED_COST) + isMover);
  const othersTurns = throws - isMover;
  if (poor.position + 6 * throws >= RING_SIZE || other.money <= othersTurns * FIXED_COST) return false;
  for (let ahead = 1; ahead <= Math.min(RING_SIZE, 12 * othersTurns); ahead++) {
    if (game.lands[(other.position + ahead) % RING_SIZE]?.owner === poor) return false;
  }
  return true;
}

/** Whether the game may well end in this turn or the next, so that they are worth playing out. */
export function isAtTheBrink({ players, mover }: StaticLandGame): boolean {
  return players[mover].money < CHEAPEST_LAND || players[1 - mover].money <= FIXED_COST;
}
