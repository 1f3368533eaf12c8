// The layout of Casino Monopoly's tables, and how a position is read off them.
import { GOAL, PAYOUT } from '../tariff.ts';

const BALANCE_POINTS = 33;
/** For how much of the street is sold, and for how much of that is mine: none, half and all. */
const SHARE_POINTS = 3;
const STRIDES = [SHARE_POINTS * BALANCE_POINTS ** 2, BALANCE_POINTS ** 2, BALANCE_POINTS, 1];
export const CELL_COUNT = SHARE_POINTS * STRIDES[0];

/** What the tables know of a game, from one player's side: the balances, and the shares of the street by price. */
export interface Standing {
  mine: number;
  theirs: number;
  myStreet: number;
  theirStreet: number;
}

export type Judge = (standing: Standing) => number;

export function reversed({ mine, theirs, myStreet, theirStreet }: Standing): Standing {
  return { mine: theirs, theirs: mine, myStreet: theirStreet, theirStreet: myStreet };
}

/** The points crowd towards 0, where a few dollars matter most. */
function balanceAt(point: number): number {
  return 1 + (GOAL - 1) * (point / (BALANCE_POINTS - 1)) ** 2;
}

export function standingAt(cell: number): Standing {
  const [sold, myShare] = STRIDES.slice(0, 2).map(
    (stride) => (Math.floor(cell / stride) % SHARE_POINTS) / (SHARE_POINTS - 1),
  );
  const [mine, theirs] = STRIDES.slice(2).map((stride) => balanceAt(Math.floor(cell / stride) % BALANCE_POINTS));
  return { mine, theirs, myStreet: sold * myShare, theirStreet: sold * (1 - myShare) };
}

/** Keeps a fractional index short of the last point, so that there is always a next one. */
const ALMOST = 0.999999;

function balanceIndex(balance: number): number {
  const below = Math.min(BALANCE_POINTS - 2, Math.floor((BALANCE_POINTS - 1) * Math.sqrt((balance - 1) / (GOAL - 1))));
  return below + (ALMOST * (balance - balanceAt(below))) / (balanceAt(below + 1) - balanceAt(below));
}

function shareIndex(share: number): number {
  return Math.min(ALMOST, share) * (SHARE_POINTS - 1);
}

function interpolate(table: Float64Array, indices: number[], axis: number, cell: number): number {
  if (axis === STRIDES.length) return table[cell];
  const below = Math.floor(indices[axis]);
  const share = indices[axis] - below;
  const low = interpolate(table, indices, axis + 1, cell + below * STRIDES[axis]);
  return share === 0
    ? low
    : low + share * (interpolate(table, indices, axis + 1, cell + (below + 1) * STRIDES[axis]) - low);
}

/** 1 or 0 if these balances have ended the game. */
export function outcome({ mine, theirs }: Standing): number | undefined {
  if (mine < 1 || theirs > GOAL) return 0;
  return theirs < 1 || mine > GOAL ? 1 : undefined;
}

export function lookUp(table: Float64Array, standing: Standing): number {
  const { mine, theirs, myStreet, theirStreet } = standing;
  const sold = myStreet + theirStreet;
  const myShare = sold > 0 ? myStreet / sold : 0.5;
  return (
    outcome(standing) ??
    interpolate(table, [shareIndex(sold), shareIndex(myShare), balanceIndex(mine), balanceIndex(theirs)], 0, 0)
  );
}

/** A bet is an even chance of two standings. */
export function afterBet(standing: Standing, amount: number, judge: Judge): number {
  return (
    (judge({ ...standing, mine: standing.mine + PAYOUT * amount }) +
      judge({ ...standing, mine: standing.mine - amount })) /
    2
  );
}

/** Round sizes, thirty or more of them, up to the least that wins the game. */
export function betSizes(balance: number, winning = Math.floor((GOAL - balance) / PAYOUT) + 1): number[] {
  const step = [100, 50, 10, 5].find((size) => balance / size >= 30) ?? 1;
  const round = Array.from({ length: Math.floor(Math.min(balance, winning) / step) }, (_, index) => (index + 1) * step);
  return [...new Set([...round, winning, balance])].filter((size) => size <= balance);
}
