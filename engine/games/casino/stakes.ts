// This file says what could come of an ordinary turn, so that the table can hurry the turns in which nothing can.
import { pathFrom } from '../board/ring.ts';
import { CORNERS, FINE_RATE_WITH_NEIGHBOUR, fineAt, GO_BONUS, HIGHEST_PRICE, RING_SIZE } from './constants.ts';
import { hasWon, isRuined } from './move.ts';

const HIGHEST_FINE = fineAt(HIGHEST_PRICE, FINE_RATE_WITH_NEIGHBOUR);

export const hasCasinoInReach = (position: number): boolean =>
  pathFrom(position, 6, RING_SIZE).some((square) => CORNERS[square] === 'bet');

/** Returns whether one fine could ruin a player with this balance, or one bonus or fine could win them the game. */
export const isOnBrink = (balance: number, goal: number): boolean =>
  isRuined(balance - HIGHEST_FINE) || hasWon(balance + Math.max(GO_BONUS, HIGHEST_FINE), goal);
