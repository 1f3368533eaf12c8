import type { BetPrompt } from '../../../engine/games/casino/types.ts';
import { readWholeNumber, type NumberProblem } from '../../app/read-number.ts';

type BetReading = { amount: number } | { problem: NumberProblem | 'tooSmall' | 'tooLarge' };

/** Reads a bet as people type it, with or without a dollar sign. */
export function readBet(
  typed: string,
  { smallestBet, balance }: Pick<BetPrompt, 'smallestBet' | 'balance'>,
  locale: string,
): BetReading {
  const amount = readWholeNumber(typed.normalize('NFKC').replace(/^\s*\$|\$\s*$/, ''), locale);
  if (typeof amount !== 'number') return { problem: amount };
  if (amount < smallestBet) return { problem: 'tooSmall' };
  return amount > balance ? { problem: 'tooLarge' } : { amount };
}
