import { readWeights } from '../../../coach/weights.ts';
import type { Rank } from '../../cards/deck.ts';
import type { AnglerView } from '../types.ts';
import { endgameChance, isEndgame } from './endgame.ts';
import { afterPlaying, type Knowledge } from './knowledge.ts';
import { AnglerNetwork } from './network.ts';
import { evenShares } from './replies.ts';

/** A person may overlook a catch, or hold it back, so the coach believes only this much of what their plays suggest. */
const TRUST = 0.5;

/** Returns a function that gives the chance to win after a rank, by the network of that name, which loads when needed. */
function chancesBy(name: string): (known: Knowledge, rank: number) => number {
  let network: AnglerNetwork | undefined;
  return (known, rank) => {
    network ??= new AnglerNetwork().use(readWeights(import.meta.dirname, name));
    return network.chanceToWin(afterPlaying(known, rank));
  };
}

export const byNetwork = chancesBy('angler');
export const againstGreed = chancesBy('angler-exploit');

export function bestRank(known: Knowledge, chanceOf = byNetwork): number {
  const ranks = [...new Set(known.hand)];
  const chances = ranks.map((rank) => chanceOf(known, rank));
  return ranks[chances.indexOf(Math.max(...chances))];
}

export function doubting(known: Knowledge): Knowledge {
  const even = evenShares(known);
  return { ...known, suspected: known.suspected.map((share, rank) => even[rank] + TRUST * (share - even[rank])) };
}

export const atAGlance = (known: Knowledge, rank: number): number =>
  isEndgame(known) ? endgameChance(known, rank) : byNetwork(doubting(known), rank);

export function playableCards({ hands, mover }: AnglerView): Rank[] {
  return [...new Set(hands[mover])];
}
