// The chances leap as the exact solver takes over from the network, by as much as the two disagree about an ending.
import { byNetwork, playableCards } from '../../../engine/games/angler/expert/chances.ts';
import { endgameChance, isEndgame } from '../../../engine/games/angler/expert/endgame.ts';
import { knowledgeOf, rankIndex } from '../../../engine/games/angler/expert/knowledge.ts';
import type { AnglerView } from '../../../engine/games/angler/types.ts';
import { arenaGame } from '../../../engine/records/arena.ts';
import { replay } from '../../../engine/records/record.ts';
import { gamesOr, report, rootMeanSquare, SEED } from '../measure.ts';

/** An ending is left out if one player leads by more than this, as both then agree that it is over. */
const LARGEST_LEAD = 9;

/** Lists the views with one or two cards in the stock, from games between the Heron and the Crab or another Heron. */
export function endingsOf(games: number): AnglerView[] {
  const views: AnglerView[] = [];
  for (let index = 0; index < games; index++)
    replay(arenaGame('angler', ['careful', index % 3 === 0 ? 'careful' : 'greedy'], SEED, index).record, {
      beforeStep(_step, game) {
        const view = game.view(game.mover) as AnglerView;
        const known = knowledgeOf(view);
        if (view.stock > 0 && isEndgame(known) && Math.abs(known.lead) <= LARGEST_LEAD) views.push(view);
      },
    });
  return views;
}

export function gapsIn(view: AnglerView): number[] {
  const known = knowledgeOf(view);
  return playableCards(view)
    .map(rankIndex)
    .map((rank) => byNetwork(known, rank) - endgameChance(known, rank));
}

export function benchSolverGap(): void {
  const gaps = endingsOf(gamesOr(1000)).flatMap(gapsIn);
  report(`the network against the solver, over ${gaps.length} cards`, 100 * rootMeanSquare(gaps), 'points');
}
