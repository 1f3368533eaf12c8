// An outlook estimates, for the network, what each seat can still gain on the board, whatever the dice show.
import { FACES } from '../../../core/step.ts';
import {
  has,
  isFerry,
  LAP_PAY,
  RING_SIZE,
  ROUNDS,
  runFrom,
  scoreOf,
  SIDE,
  streetThrough,
  tollOf,
  type Position,
} from '../position.ts';

/** A token moves about this many squares in a turn, ferries included. */
const PACE = 4.3;

/** `PASSES[turns][distance]` is about how often a token reaches or passes that square in that many turns. */
const PASSES = Array.from({ length: ROUNDS.forTwo + 1 }, (_, turns) =>
  Float64Array.from({ length: RING_SIZE + 1 }, (_, distance) => {
    let passes = 0;
    for (let way = distance; turns > 0 && way < 8 * turns + 8; way += RING_SIZE)
      passes += 1 / (1 + Math.exp((way - 1 - PACE * turns) / (0.9 * Math.sqrt(turns))));
    return passes;
  }),
);
/** These tables give the chance of landing on a square at least once, by luck alone and by aiming for it. */
const [BY_CHANCE, BY_TRYING] = [0.25, 0.7].map((rate) =>
  PASSES.map((row) => row.map((passes) => 1 - Math.exp(-rate * passes))),
);

const distanceTo = (from: number, square: number): number => ((square - from + RING_SIZE - 1) % RING_SIZE) + 1;
export const lapsToCome = (turns: number, square: number): number => PASSES[turns][distanceTo(square, 0)];

/** Counts the seats that move before the given seat does. */
export const placeInLine = ({ mover, coins }: Position, seat: number): number =>
  (seat - mover + coins.length) % coins.length;
export const turnsLeftFor = (position: Position, seat: number): number =>
  Math.ceil((position.turnsLeft - placeInLine(position, seat)) / position.coins.length);

export const SUM = {
  laps: 0,
  growthByChance: 1,
  growthByTrying: 2,
  exposed: 3,
  exposedWorth: 4,
  exposedNow: 5,
  tollsIn: 6,
  longTollsIn: 7,
  tollsOut: 8,
  plotsFirst: 9,
  plotsLater: 10,
  gainsFirst: 11,
  gainsLater: 12,
  worthFirst: 13,
  worthLater: 14,
  toTake: 15,
  toDeny: 16,
  largeGains: 17,
  soonGains: 18,
  soonBest: 19,
  soonTolls: 20,
};
export const SUM_COUNT = Object.keys(SUM).length;

export interface SeatOutlook {
  score: number;
  turns: number;
  /** `sums` holds the estimates that `SUM` names, at its indices. Their unit is roughly a point of score. */
  sums: number[];
  /** By a die's face, `worths` estimates a move's lasting value, and `swings` its instant gain in lead. */
  worths: number[];
  swings: number[];
}

const MOST_SEATS = 4;
const bySeatAndSquare = (): Float64Array[] => Array.from({ length: MOST_SEATS }, () => new Float64Array(RING_SIZE + 1));
// These arrays are reused between calls to avoid allocation, since training makes a million outlooks a minute.
const [passes, byChance, byTrying, isFirst, worth] = [0, 1, 2, 3, 4].map(bySeatAndSquare);
const [holds, runs] = bySeatAndSquare();
const owners = new Int8Array(RING_SIZE);
/** A plot's toll is zero here if a visitor can claim or take the plot. */
const tolls = new Int8Array(RING_SIZE);

function survey(position: Position): void {
  const { plots, houses, squares } = position;
  for (let square = 1; square < RING_SIZE; square++) {
    owners[square] = -1;
    tolls[square] = 0;
    let [first, nearest] = [0, Infinity];
    for (let seat = 0; seat < plots.length; seat++) {
      const turns = turnsLeftFor(position, seat);
      const distance = distanceTo(squares[seat], square);
      passes[seat][square] = PASSES[turns][distance];
      byChance[seat][square] = BY_CHANCE[turns][distance];
      byTrying[seat][square] = BY_TRYING[turns][distance];
      isFirst[seat][square] = 0;
      const arrival = Math.max(distance, 5) + (PACE * placeInLine(position, seat)) / plots.length;
      if (arrival < nearest) {
        first = seat;
        nearest = arrival;
      }
      if (!has(plots[seat], square)) continue;
      const toll = tollOf(streetThrough(plots[seat], square), has(houses, square));
      owners[square] = seat;
      tolls[square] = toll > 1 ? toll : 0;
    }
    isFirst[first][square] = 1;
  }
}

/** Returns a seat's expected score from streets, given its chance of each open plot. Also fills `holds` and `runs`. */
function meanStreets(seat: number, chances: Float64Array): number {
  let total = 0;
  for (let square = 1; square < RING_SIZE; square++) {
    const isShut = isFerry(square) || tolls[square] > 0;
    const chance = isShut ? 0 : chances[square] * (0.7 + 0.3 * isFirst[seat][square]);
    holds[square] = owners[square] === seat ? 1 : chance;
    runs[square] = holds[square] * (runs[square - 1] + 1);
    total += holds[square] * (2 * runs[square - 1] + 1);
  }
  return total;
}

/** Fills `worth[seat]` with what each plot adds to the seat's streets, counting neighbours that it may yet get. */
function valuePlots(seat: number): void {
  for (let square = RING_SIZE - 1, ahead = 0; square > 0; square--) {
    const behind = runs[square - 1];
    worth[seat][square] = 1 + 2 * (behind + ahead + behind * ahead);
    ahead = holds[square] * (ahead + 1);
  }
}

function gainAt(plots: number, square: number): number {
  const behind = runFrom(plots, square, -1);
  const ahead = runFrom(plots, square, 1);
  return 1 + 2 * (behind + ahead + behind * ahead);
}

/** Returns the mean value of a plot to the other seats. */
function worthToOthers(seat: number, square: number, seats: number): number {
  let total = 0;
  for (let other = 0; other < seats; other++)
    if (other !== seat) total += worth[other][square] * (owners[square] === other ? 1 : 0.6 * byTrying[other][square]);
  return total / (seats - 1);
}

function addOwnPlot({ plots, squares }: Position, seat: number, square: number, sums: number[]): void {
  for (let other = 0; other < plots.length; other++) {
    if (other === seat) continue;
    if (tolls[square] > 0) {
      const income = 0.1 * tolls[square] * passes[other][square];
      sums[SUM.tollsIn] += income;
      sums[SUM.longTollsIn] += 0.25 * income * streetThrough(plots[seat], square);
    } else {
      const risk = byTrying[other][square] * (1 - 0.5 * isFirst[seat][square]);
      sums[SUM.exposed] += risk;
      sums[SUM.exposedWorth] += 0.3 * risk * (worth[seat][square] + worth[other][square]);
      if (distanceTo(squares[other], square) <= FACES.length) sums[SUM.exposedNow] += risk;
    }
  }
}

function addOtherPlot({ plots, squares }: Position, seat: number, square: number, sums: number[]): void {
  const distance = distanceTo(squares[seat], square);
  const isSoon = distance > 3 && distance <= 11 && passes[seat][square] > 0.3;
  if (tolls[square] > 0) {
    sums[SUM.tollsOut] += 0.1 * tolls[square] * passes[seat][square];
    if (isSoon) sums[SUM.soonTolls] += 0.15 * tolls[square];
    return;
  }
  const chance = byTrying[seat][square];
  const gain = gainAt(plots[seat], square);
  const later = 1 - isFirst[seat][square];
  sums[SUM.plotsFirst + later] += 0.3 * chance;
  sums[SUM.gainsFirst + later] += 0.3 * chance * (gain - 1);
  sums[SUM.worthFirst + later] += 0.15 * chance * worth[seat][square];
  if (owners[square] >= 0) sums[SUM.toTake] += chance;
  if (!later) sums[SUM.toDeny] += 0.2 * chance * worthToOthers(seat, square, plots.length);
  if (gain >= 5) sums[SUM.largeGains] += gain * byChance[seat][square];
  if (!isSoon) return;
  sums[SUM.soonGains] += 0.15 * gain;
  sums[SUM.soonBest] = Math.max(sums[SUM.soonBest], 0.4 * gain);
}

/** Estimates the lasting value to a seat of landing on a plot. */
function worthOfPlot(seat: number, square: number, seats: number): number {
  if (owners[square] === seat) return tolls[square] > 0 ? 0.3 : 0.4 * worth[seat][square];
  if (tolls[square] > 0) return (-tolls[square] * seats) / (seats - 1);
  return worth[seat][square] + worthToOthers(seat, square, seats);
}

function addMoves({ plots, squares }: Position, seat: number, { turns, worths, swings }: SeatOutlook): void {
  const seats = plots.length;
  for (const face of FACES) {
    const square = (squares[seat] + face) % RING_SIZE;
    const pay = squares[seat] + face >= RING_SIZE ? LAP_PAY : 0;
    const progress = pay + LAP_PAY * (lapsToCome(turns - 1, square) - lapsToCome(turns, squares[seat]));
    let [lasting, swing] = [0, 0];
    if (isFerry(square)) {
      // A ferry gives another move with a choice of four dice, so it is valued between the best plot and the mean.
      let best = -Infinity;
      for (let next = square + 1; next < square + SIDE; next++) {
        const each = worthOfPlot(seat, next, seats);
        best = Math.max(best, each);
        lasting += each / 12;
      }
      lasting += best / 2 + 0.6;
      swing = lasting / 2;
    } else {
      lasting = worthOfPlot(seat, square, seats);
      if (owners[square] !== seat)
        swing = tolls[square] > 0 ? lasting : gainAt(plots[seat], square) + Number(owners[square] >= 0) / (seats - 1);
    }
    worths[face] = lasting + progress;
    swings[face] = swing + pay;
  }
}

export function outlookOf(position: Position): SeatOutlook[] {
  survey(position);
  const outlooks = position.coins.map((coins, seat): SeatOutlook => {
    const score = scoreOf(position, seat);
    const turns = turnsLeftFor(position, seat);
    const sums = new Array<number>(SUM_COUNT).fill(0);
    sums[SUM.laps] = LAP_PAY * lapsToCome(turns, position.squares[seat]);
    sums[SUM.growthByTrying] = 0.4 * (meanStreets(seat, byTrying[seat]) - score + coins);
    sums[SUM.growthByChance] = meanStreets(seat, byChance[seat]) - score + coins;
    valuePlots(seat);
    return { score, turns, sums, worths: [0, 0, 0, 0, 0, 0, 0], swings: [0, 0, 0, 0, 0, 0, 0] };
  });
  outlooks.forEach((outlook, seat) => {
    for (let square = 1; square < RING_SIZE; square++)
      if (!isFerry(square)) (owners[square] === seat ? addOwnPlot : addOtherPlot)(position, seat, square, outlook.sums);
    if (outlook.turns > 0) addMoves(position, seat, outlook);
  });
  return outlooks;
}
