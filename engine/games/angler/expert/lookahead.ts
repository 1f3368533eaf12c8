// Late in a game the network errs most, so the coach looks through the other's reply and its own next draw.
import type { AnglerView } from '../types.ts';
import { atAGlance, bestRank, byNetwork, doubting } from './chances.ts';
import { endgameChance, isEndgame } from './endgame.ts';
import { likelyHands, type Hand } from './hands.ts';
import { knowledgeOf } from './knowledge.ts';
import { afterPlay, knowledgeAt, tableOf, type Table } from './table.ts';

const LARGEST_STOCK = 14;
const HANDS_TRIED = 24;
/** A card whose chance is this near to 0 or 1 at a glance is not looked into. */
const SURE = 0.01;

function bestChance(table: Table): number {
  const known = doubting(knowledgeAt(table));
  // The solver is quick enough here only with one card in the stock.
  const chanceOf = table.stock.length === 1 ? endgameChance : byNetwork;
  return Math.max(...[...new Set(table.hand)].map((rank) => chanceOf(known, rank)));
}

function overReplies(start: Table, hands: Hand[], rank: number): number {
  // The player will see only the reply and the card drawn, so their next chance is the same whichever hand replied.
  const outcomes = new Map<string, number>();
  let total = 0;
  for (const { hand: other, rest, weight } of hands) {
    const afterDrawing = (at: number): Table =>
      afterPlay({ ...start, other, stock: [rest[at], ...rest.toSpliced(at, 1)] }, rank);
    const reply = bestRank(knowledgeAt(afterDrawing(0)));
    rest.forEach((drawn, at) => {
      const key = `${reply} ${drawn}`;
      const chance = outcomes.get(key) ?? bestChance(afterPlay(afterDrawing(at), reply));
      outcomes.set(key, chance);
      total += (weight * chance) / rest.length;
    });
  }
  return Math.min(1, total);
}

export function chancesAfter(view: AnglerView, ranks: number[]): number[] {
  const known = knowledgeOf(view);
  const isLate = view.stock <= LARGEST_STOCK && !isEndgame(known);
  let hands: Hand[] | undefined;
  return ranks.map((rank) => {
    const chance = atAGlance(known, rank);
    if (!isLate || chance < SURE || chance > 1 - SURE) return chance;
    return overReplies(tableOf(view, []), (hands ??= likelyHands(doubting(known), HANDS_TRIED)), rank);
  });
}
