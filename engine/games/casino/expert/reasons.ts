import { reason } from '../../../coach/advice.ts';
import type { Reason, Slip } from '../../../core/evaluator.ts';
import type { BoardView, Offer } from '../../board/types.ts';
import { RING_SIZE } from '../constants.ts';
import type { BetPrompt, CasinoChoice, CasinoStep } from '../types.ts';

export const stakeOf = (step: CasinoStep): number => (step.kind === 'bet' ? step.amount : 0);

function explainBet({ balance, payout, winningBet }: BetPrompt, stake: number, other: number): Reason {
  const [left, otherLeft] = [balance - stake, balance - other];
  if (stake > other) {
    if (stake >= winningBet && other < winningBet) return reason(left > 0 ? 'betToWin' : 'allInToWin', { stake, left });
    const gainOn = (amount: number): number => Math.round((amount * (payout - 1)) / 2);
    return reason('betMore', { stake, other, gain: gainOn(stake), otherGain: gainOn(other) });
  }
  if (stake >= winningBet) return reason('enoughToWin', { stake, left, otherLeft });
  return otherLeft === 0 ? reason('stayAlive', { left }) : reason('keepSome', { left, otherLeft });
}

function explainPurchase({ total, charge, ruinous }: Offer, buys: boolean): Reason {
  if (buys) return reason('finesPay', { cost: total, fine: charge });
  if (ruinous) return reason('ruinous');
  // The other token lands on a given square once in as many throws as there are squares.
  return reason('keepStake', { cost: total, fine: charge }, { rounds: Math.round((total / charge) * RING_SIZE) });
}

export function explain(choice: CasinoChoice, _view: BoardView, better: CasinoStep, worse: CasinoStep): Reason {
  if (choice.kind === 'bet') return explainBet(choice, stakeOf(better), stakeOf(worse));
  return explainPurchase(choice, better.kind === 'answer' && better.yes);
}

/** Balances within one such band call for much the same play. */
const BAND = 2_000;

export function classify(choice: CasinoChoice, { scores }: BoardView, better: CasinoStep, worse: CasinoStep): Slip {
  const outline = [choice.seat, 1 - choice.seat].map((seat) => Math.floor(scores[seat] / BAND));
  if (choice.kind === 'offer')
    return { habit: worse.kind === 'answer' && worse.yes ? 'buysDear' : 'passesShops', outline };
  const [share, betterShare] = [worse, better].map((step) => (100 * stakeOf(step)) / choice.balance);
  return { habit: share < betterShare ? 'betsSmall' : 'betsLarge', figures: { share, betterShare }, outline };
}
