// The game and the expert's search both take the rules of a throw, a bet and the end of a turn from this file.
import type { Landing } from '../board/types.ts';
import type { Board } from './board.ts';
import { GO_BONUS, RING_SIZE } from './constants.ts';

export interface Move {
  square: number;
  /** The mover collects this bonus for passing GO or landing on it, before the square has any effect. */
  bonus: number;
  effect: Landing['effect'];
  fine: number;
}

export const isRuined = (balance: number): boolean => balance <= 0;
export const hasWon = (balance: number, goal: number): boolean => balance > goal;
export const gainOnBet = (amount: number, payout: number, isRight: boolean): number =>
  isRight ? amount * payout : -amount;

/** Works out what a throw does for a player. A square has no effect once the bonus has won, or if its price is too high. */
export function moveOf(
  board: Board,
  goal: number,
  { seat, position, balance }: Record<'seat' | 'position' | 'balance', number>,
  points: number,
): Move {
  const square = (position + points) % RING_SIZE;
  const bonus = position + points >= RING_SIZE ? GO_BONUS : 0;
  const { effect, amount } = board.foresee(square, seat);
  if (hasWon(balance + bonus, goal) || (effect === 'buy' && amount > balance + bonus))
    return { square, bonus, effect: 'nothing', fine: 0 };
  return { square, bonus, effect, fine: effect === 'pay' ? amount : 0 };
}
