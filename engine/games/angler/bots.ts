import { expertOf } from '../../coach/expert.ts';
import type { Bot } from '../../core/bot.ts';
import type { Rank } from '../cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../cards/row.ts';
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

/** These weights were tuned in games against `careful`. A J is worth keeping while its holder has plays to spare. */
const AMONG_SEVERAL = { handedOver: 1.3, comeback: 0.8, jack: 4, sparePlays: 4 };

// The network is for two, so at a larger table the expert follows a rule. A card is worth its catch, less what it hands
// the next player, plus what it sets up. The last two matter less as there are more rivals.
function amongSeveral(view: AnglerView): (card: Rank) => number {
  const { handedOver, comeback, jack, sparePlays } = AMONG_SEVERAL;
  const [known, seats] = [knowledgeOf(view), view.scores.length];
  const jackWorth = jack * Math.min(1, (Math.ceil(known.playsLeft / seats) - 1) / sparePlays);
  return (card) => {
    const after = afterPlaying(known, rankIndex(card));
    const next = replies(after, known.suspected);
    const prospects = comeback * next.comeback - handedOver * (next.byJack + next.byTwin);
    return after.lead + prospects / (seats - 1) - (card === GOLDEN_HOOK ? jackWorth : 0);
  };
}

const [expertForTwo, expertForMore] = [expertOf(anglerEvaluator), playingFor(amongSeveral)];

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
  expert: (choice, look, draw) => (look().scores.length === 2 ? expertForTwo : expertForMore)(choice, look, draw),
};
