import { forTwo } from '../../../coach/chances.ts';
import { Network } from '../../../coach/network.ts';
import type { Evaluator } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import type { Bet, Call, CasinoStep, CasinoTypes } from '../types.ts';
import { betweenEquals, FEATURE_COUNT } from './features.ts';
import { classify, ruleOfThumb } from './habits.ts';
import { Lookahead } from './lookahead.ts';
import otterCurve from './otter.json' with { type: 'json' };
import { Race } from './race.ts';
import { explain, facts, isPurchase, stakeOf } from './reasons.ts';
import ratingScale from './rating.json' with { type: 'json' };
import { temptations } from './temptations.ts';
import weights from './weights.json' with { type: 'json' };

const equals = betweenEquals(new Network(weights, FEATURE_COUNT));

/** This is the error that the `rollouts` benchmark measures. */
const ERROR = 0.015;

/** The stakes to weigh are round amounts up to the least that wins the game, that stake, and the whole balance. */
function betSizes(balance: number, winning: number): number[] {
  const step = [100, 50, 10, 5].find((size) => balance / size >= 30) ?? 1;
  const round = Array.from({ length: Math.floor(Math.min(balance, winning) / step) }, (_, index) => (index + 1) * step);
  return [...new Set([...round, winning, balance])].filter((size) => size <= balance);
}

function weighBy(lookahead: Lookahead, steps: CasinoStep[]): number[] {
  return steps.map((step) => {
    if (step.kind === 'bet') return lookahead.afterBet(step.amount);
    return isPurchase(step) ? lookahead.afterPurchase() : lookahead.afterTurn();
  });
}

const betsOf = (sizes: number[], call: Call = 'high'): Bet[] => sizes.map((amount) => ({ kind: 'bet', amount, call }));

export const casinoEvaluator: Evaluator<CasinoTypes> = {
  ratingScale,
  otterCurve,
  measuredError: () => ERROR,
  candidates(choice, _view, played) {
    if (choice.kind === 'offer') return [answer(choice, false), answer(choice, true)];
    const sizes = new Set([...betSizes(choice.balance, choice.winningBet), ...Object.values(choice.presets)]);
    // High and low are equally likely, so only one call is weighed. It is the player's own call, if they made one.
    return [answer(choice, false), ...betsOf([...sizes], played?.kind === 'bet' ? played.call : undefined)];
  },

  judge: (view) => forTwo(view.mover, new Lookahead(Race.of(view), equals).judge()),
  weigh: ({ seat }, view, steps) =>
    weighBy(new Lookahead(Race.of(view), equals), steps).map((chance) => forTwo(seat, chance)),
  // Weak players buy any square that is left free, so the expert buys whenever that is graded good.
  valueAgainstWeak: (_choice, _view, steps) => steps.map((step) => Number(isPurchase(step))),

  scale(choice) {
    if (choice.kind === 'offer') return undefined;
    return {
      amountOf: stakeOf,
      usual: [answer(choice, false), ...betsOf([choice.presets.quarter, choice.presets.half, choice.balance])],
    };
  },
  goodIsEqual: true,
  // Hints prefer buying, since a game against a weak opponent runs long and nearly every square repays its price.
  isPreferred: isPurchase,
  isFree: (step) => step.kind === 'answer' && !step.yes,
  temptations,
  facts: (choice, _view, step) => facts(choice, step),
  explain: (choice, _view, better, worse, faulted) => explain(choice, better, worse, faulted),
  classify,
  ruleOfThumb,
};
