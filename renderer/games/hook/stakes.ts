// This file says what hangs on a flip, and who leads. It uses only what the table showed before the card was turned.
import type { HookView } from '../../../engine/games/hook/types.ts';

/** From this length, a row is worth holding one's breath for. */
export const LONG_ROW = 6;
/** With more players in than this, they go out too often for the game to pause for each one. */
export const MOST_SEATS_STAGED = 4;

export const countStillIn = ({ scores, out }: HookView): number => scores.length - out.length;

/** `view` shows the played card at the end of the row, before any catch. */
export function isTense(seat: number, view: HookView): boolean {
  const { row, scores, round, lastRound } = view;
  const waiting = row.length - 1;
  const isLastCard = scores[seat] === 0 && waiting > 0 && countStillIn(view) <= MOST_SEATS_STAGED;
  const bestOther = Math.max(...scores.toSpliced(seat, 1));
  const mayDecide = round === lastRound && waiting > 0 && Math.abs(bestOther - scores[seat]) <= row.length;
  return waiting >= LONG_ROW || isLastCard || mayDecide;
}

export interface Lead {
  seat: number;
  by: number;
}

/** A lead of one card changes hands with every flip, so it is none until the last flips make it matter. */
export function leadOf(held: number[], isDecisive: boolean): Lead | undefined {
  const [most, next] = held.toSorted((a, b) => b - a);
  return most - next > (isDecisive ? 0 : 1) ? { seat: held.indexOf(most), by: most - next } : undefined;
}
