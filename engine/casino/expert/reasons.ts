import type { BoardView, Offer } from '../../board/types.ts';
import type { Reason } from '../../coach/evaluator.ts';
import { RING_SIZE } from '../tariff.ts';
import type { BetPrompt, CasinoChoice, CasinoStep } from '../types.ts';

function explainBet({ balance, payout, winningBet, seat }: BetPrompt, view: BoardView, amount: number): Reason {
  const theirs = view.scores[1 - seat];
  const money = { theirs, lost: balance - amount, won: balance + payout * amount };
  const standing = balance < theirs ? 'betBehind' : 'betAhead';
  return { code: amount === 0 ? 'holdOn' : amount >= winningBet ? 'betToWin' : standing, params: {}, money };
}

function explainPurchase({ total, charge, ruinous }: Offer, yes: boolean): Reason {
  // A fine counts twice, since one balance falls as the other rises.
  const rounds = Math.round((total / (2 * charge)) * RING_SIZE);
  return {
    code: ruinous ? 'ruinous' : yes ? 'finesPay' : 'keepStake',
    params: { rounds },
    money: { cost: total, fine: charge },
  };
}

export function explain(choice: CasinoChoice, view: BoardView, best: CasinoStep): Reason {
  if (choice.kind === 'bet') return explainBet(choice, view, best.kind === 'bet' ? best.amount : 0);
  return explainPurchase(choice, best.kind === 'answer' && best.yes);
}
