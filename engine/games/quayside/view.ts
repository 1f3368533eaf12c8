import {
  after,
  has,
  isFerry,
  isSafe,
  moveOf,
  ownerOf,
  RING_SIZE,
  scoreOf,
  scoresOf,
  streetThrough,
  tollOf,
  type Position,
} from './position.ts';
import type { QuaysideView, ShownMove, StreetView } from './types.ts';

export function describeBoard(position: Position): Pick<QuaysideView, 'plots' | 'streets' | 'coins' | 'positions'> {
  const streets: StreetView[] = [];
  const plots: QuaysideView['plots'] = [];
  for (let square = 0; square < RING_SIZE; square++) {
    const owner = ownerOf(position, square);
    const hasHouse = has(position.houses, square);
    const length = owner === null ? 0 : streetThrough(position.plots[owner], square);
    const isExposed = owner !== null && !isSafe(position, square);
    const toll = length === 1 && !hasHouse ? 0 : tollOf(length, hasHouse);
    plots.push(isFerry(square) ? null : { owner, hasHouse, isExposed, toll });
    if (owner !== null && !has(position.plots[owner], square - 1))
      streets.push({ owner, first: square, length, score: length ** 2 });
  }
  return { plots, streets, coins: [...position.coins], positions: [...position.squares] };
}

export function describeMove(position: Position, seat: number, face: number): ShownMove {
  const move = moveOf(position, seat, face);
  const changes = scoresOf(after(position, move)).map((score, each) => score - scoreOf(position, each));
  const fallsShort = position.buyOuts && move.effect === 'toll' && !has(position.houses, move.square);
  return fallsShort ? { ...move, changes, price: tollOf(move.street, false) } : { ...move, changes };
}

/** Rebuilds the position from a view. The result is right only while the game is waiting for a die to be taken. */
export function positionOf({ plots, coins, positions, mover, turn, lastRound, buyOuts }: QuaysideView): Position {
  const owned = coins.map(() => 0);
  let houses = 0;
  plots.forEach((plot, square) => {
    if (plot && plot.owner !== null) owned[plot.owner] |= 1 << square;
    if (plot?.hasHouse) houses |= 1 << square;
  });
  const turnsLeft = coins.length * lastRound - turn + 1;
  return { plots: owned, houses, coins, squares: positions, mover, turnsLeft, buyOuts };
}

export const facesOf = ({ dice }: Pick<QuaysideView, 'dice'>): number[] => dice.filter((face) => face !== null);
