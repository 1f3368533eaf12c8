import type { Network } from '../../../coach/network.ts';
import type { Rank } from '../../cards/deck.ts';
import type { AnglerView } from '../types.ts';
import { isCountedOut, winsAtLast } from './endgame.ts';
import { describe } from './features.ts';
import { afterPlaying, knowledgeOf, rankIndex } from './knowledge.ts';

/** The mover's chance after each of these cards, by a network or, at the end, exactly. */
export function chancesAfter(network: Network, view: AnglerView, cards: Rank[]): number[] {
  const known = knowledgeOf(view);
  return cards.map(rankIndex).map((rank) => {
    if (isCountedOut(view)) return Number(winsAtLast(known, rank));
    describe(afterPlaying(known, rank), network.features);
    return network.predict();
  });
}

export function playableCards({ hands, mover }: AnglerView): Rank[] {
  return [...new Set(hands[mover])];
}
