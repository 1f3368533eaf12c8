// The coach's reasons quote these forecasts. `npm run bench -- reasons` checks them against real games.
import { FIXED_COST, LEVELS, OPENING_MONEY, RING_SIZE } from '../constants.ts';
import type { LandView, LandSquare } from '../types.ts';
import { drain, gainPerVisit, VISITS_PER_ROUND } from './economy.ts';
import { ONE_DIE, TWO_DICE_ODDS } from './features.ts';

/** The forecast assumes that free land will end up shared between the players, and built to about this level. */
const USUAL_LEVEL = 1;
// These two values are fitted to the expert's games. The first allows for luck ending a game before the money runs out
// on average, and the second for players avoiding some tolls.
const ENDS_BY_LUCK = 0.004;
const NOT_DODGED = 0.88;

export function roundsToGo({ squares, scores, round, lastRound }: LandView): number {
  if (lastRound !== undefined) return lastRound - round + 1;
  const holdings = scores.map(() => LEVELS.map(() => 0));
  // The less money the poorer player has, the less of the remaining building is expected to happen.
  const building = Math.min(1, Math.min(...scores) / OPENING_MONEY);
  for (const square of squares) {
    if (square.kind !== 'property') continue;
    const shares = square.owner === null ? [0.5, 0.5] : [1 - square.owner, square.owner];
    holdings.forEach((counts, seat) => {
      const grows = square.level < USUAL_LEVEL ? building : 0;
      counts[USUAL_LEVEL] += shares[seat] * grows;
      if (square.owner !== null) counts[square.level] += shares[seat] * (1 - grows);
    });
  }
  const paces = scores.map(
    (money, seat) => Math.max(0, drain(holdings[seat], holdings[1 - seat])) / Math.max(money, FIXED_COST),
  );
  return 1 / (Math.max(...paces) + ENDS_BY_LUCK);
}

/** Estimates what building a level adds to its owner's lead over the given number of rounds. */
export function gainOver(rounds: number, level: number): number {
  return rounds * VISITS_PER_ROUND * NOT_DODGED * gainPerVisit(level);
}

/** Averages `measure` over the squares that the mover's throw can reach, first with one die and then with two. */
export function overThrows(
  { squares, positions, mover }: LandView,
  measure: (square: LandSquare) => number,
): [number, number] {
  const over = (odds: number[]): number =>
    odds.reduce((sum, chance, points) => sum + chance * measure(squares[(positions[mover] + points) % RING_SIZE]), 0);
  return [over(ONE_DIE), over(TWO_DICE_ODDS)];
}
