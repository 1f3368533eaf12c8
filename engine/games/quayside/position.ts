// This file holds the rules of one move. The game and the expert's search both use them, so they must stay fast.

export const RING_SIZE = 28;
/** SIDE is the number of squares from one ferry to the next. */
export const SIDE = 7;
export const DICE = 4;
export const OPENING_COINS = 10;
export const LAP_PAY = 5;
export const ROUNDS = { forTwo: 20, forMore: 15 };

export const lastRoundFor = (seats: number): number => (seats === 2 ? ROUNDS.forTwo : ROUNDS.forMore);

/** A Position is the whole state except the dice. `houses` and each seat's `plots` have one bit per square. */
export interface Position {
  readonly plots: readonly number[];
  readonly houses: number;
  readonly coins: readonly number[];
  readonly squares: readonly number[];
  readonly mover: number;
  /** `turnsLeft` counts the turns of all seats together, the current turn included. */
  readonly turnsLeft: number;
  /** Under the house rule of buy-outs, a plot with no house is bought by paying its whole toll. */
  readonly buyOuts: boolean;
}

export function openingPosition(seats: number, buyOuts = false): Position {
  const each = (value: number): number[] => Array<number>(seats).fill(value);
  const turnsLeft = seats * lastRoundFor(seats);
  // Moving last is an edge with buy-outs, so each seat then starts with one coin more than the next.
  const coins = each(OPENING_COINS).map((own, seat) => own + (buyOuts ? seats - 1 - seat : 0));
  return { plots: each(0), houses: 0, coins, squares: each(0), mover: 0, turnsLeft, buyOuts };
}

export const has = (set: number, square: number): boolean => ((set >> square) & 1) === 1;
export const isFerry = (square: number): boolean => square % SIDE === 0;

/** Counts the run of these plots beside a square, in one direction. Nobody owns a ferry, so a ferry ends the run. */
export function runFrom(plots: number, square: number, direction: 1 | -1): number {
  let length = 0;
  while (has(plots, square + direction * (length + 1))) length++;
  return length;
}

/** Returns the length of the street through a square, counting the square as if it were one of these plots. */
export const streetThrough = (plots: number, square: number): number =>
  runFrom(plots, square, -1) + 1 + runFrom(plots, square, 1);

/** Returns what a plot adds to the score of whoever has these plots, by joining the runs on its two sides. */
export function worthInStreet(plots: number, square: number): number {
  const ahead = runFrom(plots, square, 1);
  const behind = runFrom(plots, square, -1);
  return 1 + 2 * (ahead + behind + ahead * behind);
}

export function ownerOf({ plots }: Position, square: number): number | null {
  for (let seat = 0; seat < plots.length; seat++) if (has(plots[seat], square)) return seat;
  return null;
}

/** Says whether a plot can never change hands. A house makes it safe, and so does a street unless there are buy-outs. */
export function isSafe(position: Position, square: number): boolean {
  const owner = ownerOf(position, square);
  if (owner === null) return false;
  return has(position.houses, square) || (!position.buyOuts && streetThrough(position.plots[owner], square) > 1);
}

/** Returns the six bits of a set that belong to the plots after a corner. */
export const sideOf = (set: number, corner: number): number => (set >> (corner + 1)) & 0b111111;

/** `STREET_SCORES[plots]` is the sum of the squared lengths of the streets that these plots of one side make. */
const STREET_SCORES = Int32Array.from({ length: 1 << (SIDE - 1) }, (_, plots) =>
  plots
    .toString(2)
    .split('0')
    .reduce((score, { length }) => score + length * length, 0),
);

export function scoreOf({ plots, coins }: Position, seat: number): number {
  let score = coins[seat];
  for (let corner = 0; corner < RING_SIZE; corner += SIDE) score += STREET_SCORES[sideOf(plots[seat], corner)];
  return score;
}

export const scoresOf = (position: Position): number[] => position.coins.map((_, seat) => scoreOf(position, seat));

/** Returns the seat with the highest score. In a tie, it returns the earliest such seat. */
export function leaderOf(position: Position): number {
  let leader = 0;
  for (let seat = 1; seat < position.coins.length; seat++)
    if (scoreOf(position, seat) > scoreOf(position, leader)) leader = seat;
  return leader;
}

export interface Move {
  seat: number;
  face: number;
  square: number;
  /** A player may `claim` a free plot, `take` another's lone plot, build a `house` on their own, or `rest` at one. */
  effect: 'ferry' | 'claim' | 'take' | 'house' | 'rest' | 'toll' | 'buyOut';
  /** `owner` is the seat that owns the square before the move. */
  owner: number | null;
  /** `pay` is the coins that the mover collects for reaching or passing square 0. */
  pay: number;
  /** `toll` is the amount that is really paid, which is never more than the mover has. */
  toll: number;
  /** `street` is the length of the street through the square after the move. */
  street: number;
  /** `gain` is what winning the plot adds to the mover's streets, before any toll that buys it. */
  gain: number;
}

export function moveOf(position: Position, seat: number, face: number): Move {
  const reached = position.squares[seat] + face;
  const square = reached % RING_SIZE;
  const pay = reached >= RING_SIZE ? LAP_PAY : 0;
  const owner = ownerOf(position, square);
  const move: Move = { seat, face, square, effect: 'ferry', owner, pay, toll: 0, street: 0, gain: 0 };
  if (isFerry(square)) return move;

  const hasHouse = has(position.houses, square);
  move.street = owner === null ? 0 : streetThrough(position.plots[owner], square);
  if (owner === seat) {
    move.effect = hasHouse ? 'rest' : 'house';
    return move;
  }
  move.effect = owner === null ? 'claim' : 'take';
  if (hasHouse || move.street > 1) {
    const due = tollOf(move.street, hasHouse);
    move.toll = Math.min(due, position.coins[seat] + pay);
    move.effect = position.buyOuts && !hasHouse && move.toll === due ? 'buyOut' : 'toll';
    if (move.effect === 'toll') return move;
  }
  move.street = streetThrough(position.plots[seat], square);
  move.gain = worthInStreet(position.plots[seat], square);
  return move;
}

export const tollOf = (street: number, hasHouse: boolean): number => street * (hasHouse ? 2 : 1);

export function after(position: Position, { seat, square, effect, owner, pay, toll, gain }: Move): Position {
  let { plots, houses, coins, mover, turnsLeft } = position;
  const bit = 1 << square;
  if (gain > 0) plots = plots.map((own, each) => (each === seat ? own | bit : own & ~bit));
  if (effect === 'house') houses |= bit;
  if (pay + toll > 0) coins = coins.map((own, each) => own + (each === seat ? pay - toll : each === owner ? toll : 0));
  if (effect !== 'ferry') {
    mover = (mover + 1) % coins.length;
    turnsLeft--;
  }
  const squares = position.squares.slice();
  squares[seat] = square;
  return { plots, houses, coins, squares, mover, turnsLeft, buyOuts: position.buyOuts };
}

export function leadOf(position: Position, seat: number): number {
  let highest = -Infinity;
  for (let other = 0; other < position.coins.length; other++)
    if (other !== seat) highest = Math.max(highest, scoreOf(position, other));
  return scoreOf(position, seat) - highest;
}

export const diceLeft = (dice: readonly number[], face: number): number[] => dice.toSpliced(dice.indexOf(face), 1);

/** Sorts the faces by the lead that each gives the mover, the greatest first. In a tie, the higher face is first. */
export function facesByLead(position: Position, dice: readonly number[], ferryBonus = 0): number[] {
  const leadAfter = (face: number): number => {
    const move = moveOf(position, position.mover, face);
    return leadOf(after(position, move), move.seat) + (move.effect === 'ferry' ? ferryBonus : 0);
  };
  return [...new Set(dice)]
    .map((face) => ({ face, lead: leadAfter(face) }))
    .sort((a, b) => b.lead - a.lead || b.face - a.face)
    .map(({ face }) => face);
}
