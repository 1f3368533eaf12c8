import { expertOf } from '../../coach/expert.ts';
import type { Bot } from '../../core/bot.ts';
import type { Rank } from '../cards/deck.ts';
import { catchSize } from '../cards/row.ts';
import { anglerEvaluator } from './expert/evaluator.ts';
import { afterPlaying, knowledgeOf, rankIndex } from './expert/knowledge.ts';
import { evenShares, replies } from './expert/replies.ts';
import { playing, type AnglerTypes, type AnglerView } from './types.ts';

/** Makes a bot that plays the card with the highest score. In a tie, it plays the earliest such card in its hand. */
function playingFor(scorer: (view: AnglerView) => (card: Rank) => number): Bot<AnglerTypes> {
  return ({ seat }, look) => {
    const view = look();
    const hand = view.hands[seat] ?? [];
    const scores = hand.map(scorer(view));
    return playing(hand[scores.indexOf(Math.max(...scores))]);
  };
}

/** Scores a card by the lead after playing it, less the catch that the next player can expect from the unseen cards. */
function lookingOnePlayAhead(view: AnglerView): (card: Rank) => number {
  const known = knowledgeOf(view);
  return (card) => {
    const after = afterPlaying(known, rankIndex(card));
    const { byJack, byTwin } = replies(after, evenShares(known));
    return after.lead - byJack - byTwin;
  };
}

export const ANGLER_BOTS: Record<string, Bot<AnglerTypes>> = {
  random({ seat }, look, draw) {
    const hand = look().hands[seat] ?? [];
    return playing(hand[draw(hand.length)]);
  },
  greedy: playingFor(
    ({ row }) =>
      (card) =>
        catchSize(row, card),
  ),
  careful: playingFor(lookingOnePlayAhead),
  expert: expertOf(anglerEvaluator),
};
