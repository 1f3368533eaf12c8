// The networks know a race between two. With more, someone else is nearly always close to the goal, so the expert hurries.
import { answer } from '../../board/answers.ts';
import { expertOf } from '../../coach/advice.ts';
import type { Bot } from '../../core/bot.ts';
import { GOAL } from '../tariff.ts';
import type { CasinoTypes } from '../types.ts';
import { casinoEvaluator } from './evaluator.ts';

/** Tuned against three `steady`: the share of the balance to bet, and how much more as the leader nears the goal. */
const SHARE = { least: 0.5, more: 0.5 };

const forTwo = expertOf(casinoEvaluator);

export const casinoExpert: Bot<CasinoTypes> = (choice, look, draw) => {
  const view = look();
  if (view.scores.length === 2) return forTwo(choice, () => view, draw);
  // Such a race is over before a square has repaid its price.
  if (choice.kind === 'offer') return answer(choice, false);
  const leader = Math.max(...view.scores.filter((_, seat) => seat !== choice.seat && !view.out.includes(seat)));
  const share = Math.min(1, SHARE.least + (SHARE.more * leader) / (view.goal ?? GOAL));
  return { kind: 'bet', amount: Math.min(Math.ceil(share * choice.balance), choice.winningBet), call: 'high' };
};
