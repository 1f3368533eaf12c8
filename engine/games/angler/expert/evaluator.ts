import { Network } from '../../../coach/network.ts';
import type { Evaluator } from '../../../core/evaluator.ts';
import type { Rank } from '../../cards/deck.ts';
import { playing, type AnglerTypes, type PlayCard } from '../types.ts';
import { chancesAfter, playableCards } from './chances.ts';
import { otherDraws } from './draws.ts';
import { finalLead, isCountedOut } from './endgame.ts';
import { FEATURE_COUNT } from './features.ts';
import { classify } from './habits.ts';
import { knowledgeOf, rankIndex } from './knowledge.ts';
import { explain } from './reasons.ts';
import exploitWeights from './exploit-weights.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

const betweenEquals = new Network(weights, FEATURE_COUNT);
const againstGreed = new Network(exploitWeights, FEATURE_COUNT);

const cardsOf = (steps: PlayCard[]): Rank[] => steps.map(({ card }) => card);

/** It samples nothing, so the same view always gets the same figures. */
export const anglerEvaluator: Evaluator<AnglerTypes> = {
  candidates: (_choice, view) => playableCards(view).map(playing),
  judge: (view) => Math.max(...chancesAfter(betweenEquals, view, playableCards(view))),
  weigh: (_choice, view, steps) => chancesAfter(betweenEquals, view, cardsOf(steps)),
  otherDraws,

  valueAgainstWeak(_choice, view, steps) {
    if (!isCountedOut(view)) return chancesAfter(againstGreed, view, cardsOf(steps));
    return steps.map(({ card }) => finalLead(knowledgeOf(view), rankIndex(card), 'greedy'));
  },

  explain: (_choice, view, better, worse) => explain(view, better.card, worse.card),
  classify: (_choice, view, better, worse) => classify(view, better.card, worse.card),
};
