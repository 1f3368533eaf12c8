// This file explains the coach's advice with facts that a player can check. It has no part in choosing the advice.
import { phrase } from '../../../coach/advice.ts';
import type { Fact, Reason } from '../../../core/evaluator.ts';
import type { Offer } from '../../board/types.ts';
import type { BetPrompt, CasinoChoice, CasinoStep } from '../types.ts';

export const stakeOf = (step: CasinoStep): number => (step.kind === 'bet' ? step.amount : 0);
export const isPurchase = (step: CasinoStep): boolean => step.kind === 'answer' && step.yes;

export function facts(choice: CasinoChoice, step: CasinoStep): Fact[] {
  const { balance } = choice;
  if (choice.kind === 'offer') {
    if (!isPurchase(step)) return [phrase('staysFree'), phrase('leaves', { left: balance }), phrase('free')];
    const { charge: fine, total: cost } = choice;
    return [phrase('fines', { fine }), phrase('leaves', { left: balance - cost }), phrase('costs', { cost })];
  }
  const stake = stakeOf(step);
  if (stake === 0) return [phrase('keeps', { left: balance }), phrase('free')];
  return [
    phrase(stake >= choice.winningBet ? 'ifRightWins' : 'ifRight', { left: balance + choice.payout * stake }),
    phrase(stake === balance ? 'ifWrongLoses' : 'ifWrong', { left: balance - stake }),
  ];
}

function explainBet({ balance, payout, winningBet }: BetPrompt, stake: number, other: number): Reason {
  const money = { stake, other, left: balance - stake, otherLeft: balance - other };
  if (stake > other) {
    const params = { against: other > 0 ? 'otherBet' : 'noBet' };
    if (stake >= winningBet && other < winningBet)
      return phrase(stake < balance ? 'betToWin' : 'allInToWin', { ...params, ...money });
    const gainOn = (amount: number): number => Math.round((amount * (payout - 1)) / 2);
    return phrase('betMore', { ...params, ...money, gain: gainOn(stake), otherGain: gainOn(other) });
  }
  if (stake >= winningBet) return phrase('enoughToWin', money);
  return phrase(other === balance ? 'stayAlive' : 'keepSome', money);
}

function explainPurchase({ total: cost, charge: fine, balance, ruinous }: Offer, buys: boolean): Reason {
  const count = Math.ceil(cost / fine);
  if (buys) return phrase('finesPay', { count, cost, fine });
  return ruinous ? phrase('ruinous') : phrase('keepStake', { count, cost, fine, balance });
}

export function explain(choice: CasinoChoice, better: CasinoStep, worse: CasinoStep): Reason {
  if (choice.kind === 'bet') return explainBet(choice, stakeOf(better), stakeOf(worse));
  return explainPurchase(choice, isPurchase(better));
}
