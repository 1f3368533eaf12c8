import { sum } from '../../../coach/chances.ts';
import { unseenCards } from './counted-out.ts';
import type { Knowledge } from './knowledge.ts';

export interface Hand {
  hand: number[];
  /** `rest` has the unseen cards that are then in the stock. */
  rest: number[];
  weight: number;
}

/** Lists each different hand, weighted by the ways to deal it and by how much its ranks are suspected. */
function everyHand({ unseen, suspected, held }: Knowledge): Omit<Hand, 'rest'>[] {
  const hands: Omit<Hand, 'rest'>[] = [];
  function extend(hand: number[], weight: number): void {
    if (hand.length === held) return void hands.push({ hand, weight });
    for (let rank = hand.at(-1) ?? 0; rank < unseen.length; rank++) {
      const has = hand.filter((card) => card === rank).length;
      const ways = (unseen[rank] - has) / (has + 1);
      if (ways > 0) extend([...hand, rank], (weight * ways * suspected[rank]) / unseen[rank]);
    }
  }
  extend([], 1);
  return hands;
}

// Lists the hands that the other may hold, with weights that add up to 1. If there are more than `most`, it takes hands
// at even steps through the list, so that the same position always gets the same ones.
export function likelyHands(known: Knowledge, most: number): Hand[] {
  const [hands, cards] = [everyHand(known), unseenCards(known)];
  const total = sum(hands.map(({ weight }) => weight));
  let passed = 0;
  return hands.flatMap(({ hand, weight }) => {
    const [from, to] = [passed, (passed += weight / total)];
    const share = hands.length <= most ? to - from : (Math.round(to * most) - Math.round(from * most)) / most;
    if (share === 0) return [];
    return { hand, rest: hand.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), cards), weight: share };
  });
}
