import { FIXED_COST, LEVELS, RING_SIZE, TOP_LEVEL, totalOf, TWO_DICE } from '../constants.ts';
import type { StaticLandGame } from '../static/game.ts';
import { SWING } from './economy.ts';

const CHEAPEST_LAND = totalOf(LEVELS[0].cost);

/** Says whether a seat must run out of money first whatever the dice show, because no income can reach it in time. */
function isDoomed(game: StaticLandGame, seat: number): boolean {
  const [poor, other] = [game.players[seat], game.players[1 - seat]];
  if (poor.money >= CHEAPEST_LAND || game.lastRound - game.round <= CHEAPEST_LAND / FIXED_COST + 1) return false;
  // The mover gets one more throw, having already paid for this turn. Two dice are ignored, as they cost
  // more turns than they save.
  const isMover = Number(seat === game.mover);
  const throws = Math.max(1, Math.ceil(poor.money / FIXED_COST) + isMover);
  const othersTurns = throws - isMover;
  if (poor.position + 6 * throws >= RING_SIZE || other.money <= othersTurns * FIXED_COST) return false;
  for (let ahead = 1; ahead <= Math.min(RING_SIZE, 12 * othersTurns); ahead++) {
    if (game.lands[(other.position + ahead) % RING_SIZE]?.owner === poor) return false;
  }
  return true;
}

/** One turn changes a balance or the lead by at most the price of two dice, the fixed cost and the top swing. */
const MOST_A_TURN = totalOf(TWO_DICE) + FIXED_COST + SWING[TOP_LEVEL];

/** Returns the mover's chance, 0 or 1, if the result is already certain, and otherwise undefined. */
export function knownChance(game: StaticLandGame): number | undefined {
  const { mover, players, lastRound, round } = game;
  if (isDoomed(game, mover)) return 0;
  if (isDoomed(game, 1 - mover)) return 1;
  const reach = MOST_A_TURN * (2 * (lastRound - round + 1) - mover);
  // No lead is certain to win while either player could still run out of money.
  if (Math.min(players[0].money, players[1].money) <= reach) return undefined;
  const lead = game.worthOf(players[mover]) - game.worthOf(players[1 - mover]);
  return Math.abs(lead) > reach ? Number(lead > 0) : undefined;
}

/** Says whether the game may well end in this turn or the next, which makes those turns worth searching. */
export function isNearTheEnd({ players, mover, round, lastRound }: StaticLandGame): boolean {
  return round === lastRound || players[mover].money < CHEAPEST_LAND || players[1 - mover].money <= FIXED_COST;
}
