import type { Slip } from '../../../core/evaluator.ts';
import type { BoardView } from '../../board/types.ts';
import type { CasinoChoice, CasinoStep } from '../types.ts';
import { stakeOf } from './reasons.ts';

/** Balances within one such band call for much the same play. */
const BAND = 2_000;

export function classify(choice: CasinoChoice, { scores }: BoardView, better: CasinoStep, worse: CasinoStep): Slip {
  const outline = [choice.seat, 1 - choice.seat].map((seat) => Math.floor(scores[seat] / BAND));
  if (choice.kind === 'offer')
    return { habit: worse.kind === 'answer' && worse.yes ? 'buysDear' : 'passesShops', outline };
  const [share, betterShare] = [worse, better].map((step) => (100 * stakeOf(step)) / choice.balance);
  return { habit: share < betterShare ? 'betsSmall' : 'betsLarge', figures: { share, betterShare }, outline };
}
