import type { Draw } from '../../../engine/core/random.ts';
import { FACES } from '../../../engine/core/step.ts';
import { newSheet } from '../../../engine/games/quayside/expert/dice.ts';
import { treeFor } from '../../../engine/games/quayside/expert/model.ts';
import { afterFace, bestFace, chancesIn } from '../../../engine/games/quayside/expert/search.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import { diceLeft } from '../../../engine/games/quayside/position.ts';
import type { TakeDie } from '../../../engine/games/quayside/types.ts';
import { facesOf } from '../../../engine/games/quayside/view.ts';

/** With this many turns left, a rollout stops and takes the exact chance. */
const EXACT_TURNS = 3;
/** The seats search less deeply than the coach does, since a benchmark plays tens of thousands of rollouts. */
const LIMIT = 0.04;

export function rollOutQuayside(game: QuaysideGame, { face }: TakeDie, draw: Draw): number {
  const seat = game.mover;
  const tree = treeFor(game.position);
  const sheet = newSheet(game.names.length);
  let [position, left, luck] = [afterFace(game.position, face), diceLeft(facesOf(game), face), 0];
  while (position.turnsLeft > EXACT_TURNS) {
    const byFace = tree.afterEachFace(position, left, LIMIT);
    const expected = chancesIn(tree.search.backUp(position, byFace, sheet), left)[seat];
    const dice = [...left, 1 + draw(FACES.length)];
    const taken = bestFace(position, byFace, dice);
    [position, left] = [afterFace(position, taken), diceLeft(dice, taken)];
    luck += chancesIn(byFace[taken - 1], left)[seat] - expected;
  }
  return chancesIn(tree.search.sheetOf(position, Infinity), left)[seat] - luck;
}
