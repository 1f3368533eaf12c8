import { mean } from '../../../coach/chances.ts';
import type { Network } from '../../../coach/network.ts';
import type { Rank } from '../../cards/deck.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';
import { endgameChance, isEndgame } from './endgame.ts';
import { describe } from './features.ts';
import { afterPlaying, knowledgeOf, rankIndex, takes, type Knowledge } from './knowledge.ts';

// With two players and an empty stock, the unseen cards must be the other hand, so the rest of the game can be solved.

export function isCountedOut({ stock, scores }: AnglerView): boolean {
  return stock === 0 && scores.length === 2;
}

function theirHand({ unseen }: Knowledge): number[] {
  return unseen.flatMap((count, rank) => Array<number>(count).fill(rank));
}

// Returns how many more cards the player on turn catches than the other from here to the end. `careful` says for each,
// the mover first, whether they play their best or just take their largest catch. `first` forces the first card.
function gain(row: number[], hand: number[], other: number[], careful: [boolean, boolean], first?: number): number {
  if (hand.length === 0) return 0;
  const most = Math.max(...hand.map((rank) => takes(row, rank)));
  const ranks = first === undefined ? hand.filter((rank) => careful[0] || takes(row, rank) === most) : [first];
  const gains = [...new Set(ranks)].map((rank) => {
    const caught = takes(row, rank);
    const next = afterCard(row, hand, rank, caught);
    return caught - gain(next.row, other, next.hand, [careful[1], careful[0]]);
  });
  return careful[0] ? Math.max(...gains) : mean(gains);
}

/** Returns the mover's final lead after playing this rank, against the best defence or a greedy one. */
export function finalLead(known: Knowledge, rank: number, defence: 'best' | 'greedy' = 'best'): number {
  return known.lead + gain(known.row, known.hand, theirHand(known), [true, defence === 'best'], rank);
}

export function byNetwork(network: Network, view: AnglerView, cards: Rank[]): number[] {
  const known = knowledgeOf(view);
  return cards.map((card) => {
    describe(afterPlaying(known, rankIndex(card)), network.features);
    return network.predict();
  });
}

export function chancesAfter(network: Network, view: AnglerView, cards: Rank[]): number[] {
  if (!isEndgame(view)) return byNetwork(network, view, cards);
  const known = knowledgeOf(view);
  return cards.map((card) => endgameChance(known, rankIndex(card)));
}

export function playableCards({ hands, mover }: AnglerView): Rank[] {
  return [...new Set(hands[mover])];
}
