// A forecast is checked by playing the real game on from each option, with the same throws. The network picks the moves,
// but none of its forecasts is read.
import { mean } from '../../../engine/coach/chances.ts';
import { isOver } from '../../../engine/core/prompt.ts';
import { SeededRandom } from '../../../engine/core/random.ts';
import { FACES, type Step } from '../../../engine/core/step.ts';
import { treeFor } from '../../../engine/games/quayside/expert/model.ts';
import { bestFace } from '../../../engine/games/quayside/expert/search.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { facesOf } from '../../../engine/games/quayside/view.ts';
import type { Checker, Said } from '../reasons.ts';

const ROLLOUTS = 40;
/** The rollouts clearly favour an option if it is this many standard errors ahead. */
const CLEARLY = 2.5;

export const squaresNamed = (places: unknown): number[] =>
  (places as string[]).map((key) => Number(key.split('.').at(-1)));

function endingAfter(game: QuaysideGame, step: Step, seed: string): QuaysideView {
  const copy = game.clone() as QuaysideGame;
  const draw = new SeededRandom(seed).draws('setup');
  copy.apply(step as TakeDie);
  while (!isOver(copy.prompt)) {
    copy.apply({ kind: 'roll', face: 1 + draw(FACES.length) });
    const byFace = treeFor(copy.position).search.afterEachFace(copy.position, 0);
    copy.apply({ kind: 'take', face: bestFace(copy.position, byFace, facesOf(copy)) });
  }
  return copy.view();
}

export const rollOut: Checker['rollOut'] = (
  game: QuaysideGame,
  { reason: { code, params }, better, worse, faulted },
) => {
  const [said, seat] = [params as Said, game.mover];
  if (!('rival' in said)) return undefined;
  const [a, b, ...others] = [better, worse, ...faulted.filter((step) => step !== worse)].map((step) =>
    Array.from({ length: ROLLOUTS }, (_, index) => endingAfter(game, step, `${game.stepCount} ${index}`)),
  );
  const lead = (figures: number[]): number => figures[seat] - figures[said.rival];
  const [name, told, measure]: [string, number, (view: QuaysideView) => number] =
    code === 'coinsToCome'
      ? ['coins to come', said.coins, ({ coins }) => lead(coins)]
      : [
          'points to come',
          said.points,
          ({ scores, coins }) => lead(scores) - (code === 'streetsToCome' ? lead(coins) : 0),
        ];
  const gapsTo = (endings: QuaysideView[], by = measure): number[] => a.map((view, at) => by(view) - by(endings[at]));
  const isClearlyBehind = (gaps: number[]): boolean =>
    mean(gaps) < -CLEARLY * Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / ROLLOUTS);

  const [owner, sign] = code === 'plotsToCome' ? [seat, 1] : [said.rival, -1];
  const share = ({ plots }: QuaysideView): number =>
    sign * mean(squaresNamed(params.places).map((square) => Number(plots[square]?.owner === owner)));
  return {
    forecasts: {
      [name]: [told, mean(gapsTo(b))],
      ...('places' in params && { 'how much likelier a named plot is': [said.likelier, mean(gapsTo(b, share))] }),
    },
    overargues: others.some((endings) => isClearlyBehind(gapsTo(endings))),
  };
};
