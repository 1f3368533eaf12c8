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

// A larger stake always stands to win more and a smaller one to keep more. So a reason for either also names the
// nearest faulted stake on the far side of the advice, where that argument stops being true.
function explainBet(
  { balance, payout, winningBet }: BetPrompt,
  stake: number,
  other: number,
  faulted: number[],
): Reason {
  const money = { payout, stake, other, left: balance - stake, otherLeft: balance - other };
  if (stake > other) {
    const against = other > 0 ? 'otherBet' : 'noBet';
    if (stake >= winningBet && other < winningBet)
      return phrase(stake < balance ? 'betToWin' : 'allInToWin', { against, ...money });
    const larger = faulted.filter((amount) => amount > stake);
    const limit = larger.length > 0 ? Math.min(...larger) : 0;
    const [right, otherRight] = [stake, other].map((amount) => balance + payout * amount);
    return phrase('betMore', { against, ...money, right, otherRight, limit, limitLeft: balance - limit });
  }
  if (stake >= winningBet) return phrase('enoughToWin', money);
  const limit = Math.max(-1, ...faulted.filter((amount) => amount < stake));
  const below = limit > 0 ? 'smallBet' : limit === 0 ? 'noBet' : 'none';
  return phrase('betLess', { ...money, against: other === balance ? 'allIn' : 'otherBet', below, limit });
}

function explainPurchase({ total: cost, charge: fine, balance, ruinous }: Offer, buys: boolean): Reason {
  const count = Math.ceil(cost / fine);
  if (buys) return phrase('finesPay', { count, cost, fine });
  return ruinous ? phrase('ruinous') : phrase('keepStake', { count, cost, fine, balance });
}

export function explain(choice: CasinoChoice, better: CasinoStep, worse: CasinoStep, faulted: CasinoStep[]): Reason {
  if (choice.kind === 'bet') return explainBet(choice, stakeOf(better), stakeOf(worse), faulted.map(stakeOf));
  return explainPurchase(choice, isPurchase(better));
}
