import type { BetPrompt } from '../../../engine/games/casino/types.ts';

type BetReading = { amount: number } | { problem: 'empty' | 'notNumber' | 'fraction' | 'tooSmall' | 'tooLarge' };

/** Reads a bet as people type it: with spaces round it, thousands separators, a dollar sign or full-width digits. */
export function readBet(
  typed: string,
  { smallestBet, balance }: Pick<BetPrompt, 'smallestBet' | 'balance'>,
): BetReading {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^\$\s*/, '');
  if (text === '') return { problem: 'empty' };
  // "1.000" is a thousand in some countries and one in others, so a point is never guessed at.
  if (/^-?[\d,]*[.。]\d*$/.test(text)) return { problem: 'fraction' };
  if (!/^-?(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/.test(text)) return { problem: 'notNumber' };
  const amount = Number(text.replace(/[, ]/g, ''));
  if (amount < smallestBet) return { problem: 'tooSmall' };
  return amount > balance ? { problem: 'tooLarge' } : { amount };
}
