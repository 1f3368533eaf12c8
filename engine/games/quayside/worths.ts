// The Heron values a move by the streets that it could lead to. Its play is pinned, so these sums must never change.
import { FACES } from '../../core/step.ts';
import { distanceTo, lapsToCome, PACE, PASSES, placeInLine, turnsLeftFor } from './pace.ts';
import {
  has,
  isFerry,
  isSafe,
  LAP_PAY,
  ownerOf,
  RING_SIZE,
  SIDE,
  streetThrough,
  tollOf,
  type Position,
} from './position.ts';

/** These tables give the chance of landing on a square at least once, by luck alone and by aiming for it. */
const [BY_CHANCE, BY_TRYING] = [0.25, 0.7].map((rate) =>
  PASSES.map((row) => row.map((passes) => 1 - Math.exp(-rate * passes))),
);

/** Returns what a visitor pays at a plot. A lone plot with no house is taken at no cost. */
function tollAt(position: Position, square: number): number {
  const owner = ownerOf(position, square);
  const toll = owner === null ? 0 : tollOf(streetThrough(position.plots[owner], square), has(position.houses, square));
  return toll > 1 ? toll : 0;
}

function firstToReach(position: Position, square: number): number {
  const arrivals = position.squares.map(
    (from, seat) =>
      Math.max(distanceTo(from, square), 5) + (PACE * placeInLine(position, seat)) / position.plots.length,
  );
  return arrivals.indexOf(Math.min(...arrivals));
}

const chanceIn = (table: Float64Array[], position: Position, seat: number, square: number): number =>
  table[turnsLeftFor(position, seat)][distanceTo(position.squares[seat], square)];

/** Returns what a plot adds to a seat's streets, counting the neighbours that the seat may yet get. */
function likelyWorth(position: Position, seat: number, square: number): number {
  const runFrom = (each: number, direction: number): number => {
    if (isFerry(each)) return 0;
    const isFirst = Number(firstToReach(position, each) === seat);
    const chance = isSafe(position, each) ? 0 : chanceIn(BY_CHANCE, position, seat, each) * (0.7 + 0.3 * isFirst);
    return (has(position.plots[seat], each) ? 1 : chance) * (runFrom(each + direction, direction) + 1);
  };
  const [behind, ahead] = [runFrom(square - 1, -1), runFrom(square + 1, 1)];
  return 1 + 2 * (behind + ahead + behind * ahead);
}

/** With buy-outs, these shares of a plot's worth count for guarding it, denying a free one, and losing one again. */
const BUY_OUTS = { guarding: 0.27, denying: 0.55, losing: 0.25, ferry: 1.5 };

/** With buy-outs a plot is won or guarded only for as long as a rival may still come by. */
function worthUnderBuyOuts(position: Position, seat: number, square: number, cost: number): number {
  const owner = ownerOf(position, square);
  const others = [...position.plots.keys()].filter((other) => other !== seat);
  const risk = Math.max(...others.map((other) => chanceIn(BY_TRYING, position, other, square)));
  const own = likelyWorth(position, seat, square);
  const shareOf = (other: number): number => likelyWorth(position, other, square) / others.length;
  const theirs = Math.max(...others.map(shareOf));
  if (owner === seat) return BUY_OUTS.guarding * risk * (own + theirs);
  const denied = owner === null ? BUY_OUTS.denying * risk * theirs : shareOf(owner);
  return own + denied - BUY_OUTS.losing * risk * (own + theirs) - cost;
}

function worthOfPlot(position: Position, seat: number, square: number): number {
  const seats = position.plots.length;
  const owner = ownerOf(position, square);
  const cost = (tollAt(position, square) * seats) / (seats - 1);
  if (isSafe(position, square)) return owner === seat ? 0.3 : -cost;
  if (position.buyOuts) return worthUnderBuyOuts(position, seat, square, cost);
  if (owner === seat) return 0.4 * likelyWorth(position, seat, square);
  let toOthers = 0;
  for (let other = 0; other < seats; other++) {
    const likelihood = owner === other ? 1 : 0.6 * chanceIn(BY_TRYING, position, other, square);
    if (other !== seat) toOthers += likelyWorth(position, other, square) * likelihood;
  }
  return likelyWorth(position, seat, square) + toOthers / (seats - 1);
}

/** A ferry gives another move with a choice of four dice, so it is valued between the best plot and the mean. */
function worthOfFerry(position: Position, seat: number, square: number): number {
  const worths = FACES.map((face) => worthOfPlot(position, seat, square + face));
  const bonus = position.buyOuts ? BUY_OUTS.ferry : 0.6;
  return worths.reduce((total, worth) => total + worth / (2 * (SIDE - 1)), 0) + (Math.max(...worths) / 2 + bonus);
}

/** Estimates, in points, the lasting value to a seat of moving by a face. */
export function worthOfMove(position: Position, seat: number, face: number): number {
  const [turns, from] = [turnsLeftFor(position, seat), position.squares[seat]];
  if (turns === 0) return 0;
  const square = (from + face) % RING_SIZE;
  const pay = from + face >= RING_SIZE ? LAP_PAY : 0;
  const progress = pay + LAP_PAY * (lapsToCome(turns - 1, square) - lapsToCome(turns, from));
  return (isFerry(square) ? worthOfFerry : worthOfPlot)(position, seat, square) + progress;
}
