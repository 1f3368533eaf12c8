// Lines and exploring are played with imagined cards, dealt from those that the seat on turn has not seen.
import { mean } from '../../../coach/chances.ts';
import type { Dealer } from '../../../core/evaluator.ts';
import { SeededRandom, shuffled } from '../../../core/random.ts';
import { RANKS } from '../../cards/deck.ts';
import type { AnglerGame } from '../game.ts';
import { playing, type AnglerTypes, type AnglerView } from '../types.ts';
import { byNetwork, doubting } from './chances.ts';
import { unseenCards } from './counted-out.ts';
import { isEndgame } from './endgame.ts';
import { likelyHands } from './hands.ts';
import { knowledgeOf } from './knowledge.ts';
import { evenShares } from './replies.ts';
import { afterPlay, marginAt, playsLeftAt, tableOf, type Table } from './table.ts';

function deals(game: AnglerGame, count: number): AnglerGame[] {
  const view = game.view(game.mover);
  const known = knowledgeOf(view);
  const hands = likelyHands(isEndgame(known) ? { ...known, suspected: evenShares(known) } : doubting(known), count);
  // The shuffles follow from the view, so a position always gets the same deals, and the game's seed has no part in them.
  const draw = new SeededRandom(JSON.stringify([known.row, known.hand, known.unseen])).draws('setup');
  return Array.from({ length: count }, (_, index) => {
    let passed = 0;
    const { hand, rest } = hands.find(({ weight }) => (passed += weight) > (index + 0.5) / count) ?? hands[0];
    const copy = game.clone() as AnglerGame;
    copy.hands[1 - game.mover] = shuffled(hand, draw).map((rank) => RANKS[rank]);
    copy.stock = shuffled(rest, draw).map((rank) => RANKS[rank]);
    return copy;
  });
}

/** Returns the mover's final lead at a table with no stock. It includes half a card for whoever wins a tie. */
const finalLead = (table: Table): number => table.lead + marginAt(table) + (playsLeftAt(table) % 2 === 0 ? 0.5 : -0.5);

/** Lists the table for each order in which the stock could lie. The stock must be very small. */
function everyTable(view: AnglerView): Table[] {
  const orders = (cards: number[], size: number): number[][] =>
    size === 0
      ? [cards]
      : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1), size - 1).map((rest) => [...rest, card]));
  return orders(unseenCards(knowledgeOf(view)), view.stock).map((hidden) => tableOf(view, hidden));
}

/** Once the last card is drawn the ending is solved, and of cards that win or lose alike the best margin is played. */
function glance(view: AnglerView): ReturnType<Dealer<AnglerTypes>['glance']> {
  const known = doubting(knowledgeOf(view));
  const tables = view.stock <= 1 ? everyTable(view) : undefined;
  const options = [...new Set(known.hand)].map((rank) => {
    const leads = tables?.map((table) => -finalLead(afterPlay(table, rank)));
    const chance = leads ? mean(leads.map((lead) => Number(lead > 0))) : byNetwork(known, rank);
    return { step: playing(RANKS[rank]), chance, lead: mean(leads ?? [0]) };
  });
  return options.sort((a, b) => b.chance - a.chance || b.lead - a.lead)[0];
}

export const dealer: Dealer<AnglerTypes> = { deals, glance };

// With two cards in the stock, the solver expects the reply that looks best to the other player. A win is forced only
// if it also stands against a reply that looks worse and happens to be right.
export function isSolved(view: AnglerView, rank: number, isSureWin: boolean): boolean {
  if (!isEndgame(knowledgeOf(view))) return false;
  if (view.stock < 2 || !isSureWin) return true;
  return everyTable(view)
    .map((table) => afterPlay(table, rank))
    .every((table) => table.hand.every((reply) => finalLead(afterPlay(table, reply)) > 0));
}
