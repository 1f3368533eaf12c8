// A forecast says what will come of a position if all play their best. It comes from the network that gives the chances.
import { mean } from '../../../coach/chances.ts';
import { lapsToCome, placeInLine, turnsLeftFor } from '../pace.ts';
import { isFerry, isSafe, LAP_PAY, ownerOf, RING_SIZE, scoreOf, scoresOf, SIDE, type Position } from '../position.ts';
import { POINTS, type QuaysideNetwork } from './network.ts';

export interface Forecast {
  /** `owners[square]` has each seat's chance of owning that square at the end, and last the chance that nobody does. */
  owners: number[][];
  /** These are each seat's expected coins and score at the end. */
  coins: number[];
  scores: number[];
}

/** An output of 1 for coins or score stands for this many. */
export const ENDING_POINTS = 2 * POINTS;

const SQUARES = Array.from({ length: RING_SIZE }, (_, square) => square);

function presentOwner(position: Position, square: number): number[] {
  const seats = position.coins.length;
  const chances = Array<number>(seats + 1).fill(0);
  chances[ownerOf(position, square) ?? seats] = 1;
  return chances;
}

export const finished = (position: Position): Forecast => ({
  owners: SQUARES.map((square) => presentOwner(position, square)),
  coins: [...position.coins],
  scores: scoresOf(position),
});

/** Reads the forecast from a network that has just estimated this position. */
export function readForecast(network: QuaysideNetwork, position: Position): Forecast {
  const { seats, units, sides, endings } = network;
  for (const { owners, hidden } of sides) owners.follow(hidden);
  endings.follow(network.table);

  const owners = SQUARES.map((square) => {
    if (isFerry(square) || isSafe(position, square)) return presentOwner(position, square);
    const first = sides[Math.floor(square / SIDE)].owners.first + ((square % SIDE) - 1) * (seats + 1);
    const odds = position.coins.map((_, seat) => Math.exp(units[first + placeInLine(position, seat)]));
    // A plot that has an owner is never free again.
    odds.push(ownerOf(position, square) === null ? Math.exp(units[first + seats]) : 0);
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  });
  const toCome = (seat: number, firstOutput: number): number =>
    LAP_PAY * lapsToCome(turnsLeftFor(position, seat), position.squares[seat]) +
    ENDING_POINTS * units[endings.first + firstOutput + placeInLine(position, seat)];
  return {
    owners,
    coins: position.coins.map((coins, seat) => coins + toCome(seat, 0)),
    scores: position.coins.map((_, seat) => scoreOf(position, seat) + toCome(seat, seats)),
  };
}

export function meanForecast(all: Forecast[]): Forecast {
  const meanOf = (pick: (forecast: Forecast) => number[]): number[] =>
    pick(all[0]).map((_, at) => mean(all.map((forecast) => pick(forecast)[at])));
  return {
    owners: SQUARES.map((square) => meanOf(({ owners }) => owners[square])),
    coins: meanOf(({ coins }) => coins),
    scores: meanOf(({ scores }) => scores),
  };
}

/** A plot counts as changed if a seat's chance of owning it at the end differs by this much between two moves. */
const CLEAR_CHANGE = 0.1;

export interface PlotChange {
  square: number;
  /** These are the seat's chances of owning the plot at the end, after the one move and after the other. */
  chance: number;
  otherChance: number;
}

/** Lists the plots that two moves change for a seat, from the one that `forecast` favours most to the one `other` does. */
export function plotsChanged(seat: number, forecast: Forecast, other: Forecast): PlotChange[] {
  const gainOf = ({ chance, otherChance }: PlotChange): number => chance - otherChance;
  return SQUARES.map((square) => ({
    square,
    chance: forecast.owners[square][seat],
    otherChance: other.owners[square][seat],
  }))
    .filter((change) => Math.abs(gainOf(change)) >= CLEAR_CHANGE)
    .sort((a, b) => gainOf(b) - gainOf(a));
}
