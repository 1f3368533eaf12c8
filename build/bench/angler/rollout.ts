import { shuffled, type Draw } from '../../../engine/core/random.ts';
import { bestRank, byNetwork } from '../../../engine/games/angler/expert/chances.ts';
import { unseenCards } from '../../../engine/games/angler/expert/counted-out.ts';
import { endgameChance } from '../../../engine/games/angler/expert/endgame.ts';
import { knowledgeOf, rankIndex } from '../../../engine/games/angler/expert/knowledge.ts';
import { afterPlay, knowledgeAt, marginAt, playsLeftAt, tableOf } from '../../../engine/games/angler/expert/table.ts';
import type { AnglerGame } from '../../../engine/games/angler/game.ts';
import type { PlayCard } from '../../../engine/games/angler/types.ts';

/** Deals the unseen cards afresh, each way as likely, and plays on by the network and, for the last card, the solver. */
export function rollOutAngler(game: AnglerGame, { card }: PlayCard, draw: Draw): number {
  const view = game.view(game.mover);
  let table = afterPlay(tableOf(view, shuffled(unseenCards(knowledgeOf(view)), draw)), rankIndex(card));
  while (table.stock.length > 0)
    table = afterPlay(table, bestRank(knowledgeAt(table), table.stock.length > 1 ? byNetwork : endgameChance));
  const seat = playsLeftAt(table) % 2;
  const lead = table.lead + marginAt(table);
  const winner = lead === 0 ? 0 : lead > 0 ? seat : 1 - seat;
  return Number(winner === game.mover);
}
