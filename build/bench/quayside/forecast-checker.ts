// A forecast is checked by playing the real game on from each option, with the same throws. The network picks the moves,
// but none of its forecasts is read.
import { sentencesOf } from '../../../engine/coach/advice.ts';
import { mean } from '../../../engine/coach/chances.ts';
import { isOver } from '../../../engine/core/prompt.ts';
import { SeededRandom } from '../../../engine/core/random.ts';
import { FACES, type Step } from '../../../engine/core/step.ts';
import { treeFor } from '../../../engine/games/quayside/expert/model.ts';
import { bestFace } from '../../../engine/games/quayside/expert/search.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { facesOf } from '../../../engine/games/quayside/view.ts';
import type { Checker, Forecasts, Said } from '../reasons.ts';

const ROLLOUTS = 40;
/** The rollouts clearly favour an option if it is this many standard errors ahead. */
const CLEARLY = 2.5;

export const squaresNamed = (places: unknown): number[] =>
  ([places].flat() as string[]).map((key) => Number(key.split('.').at(-1)));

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

type Measure = (ending: QuaysideView) => number;

const isClearlyBehind = (gaps: number[]): boolean =>
  mean(gaps) < -CLEARLY * Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / ROLLOUTS);

export const rollOut: Checker['rollOut'] = (game: QuaysideGame, { reason, better, worse, faulted }) => {
  const sentences = sentencesOf(reason).map(({ code, params }) => ({ code, said: params as Said }));
  const [seat, rival] = [game.mover, sentences.find(({ code }) => code === 'inAll')?.said.rival];
  if (rival === undefined) return undefined;
  const [a, b, ...others] = [better, worse, ...faulted.filter((step) => step !== worse)].map((step) =>
    Array.from({ length: ROLLOUTS }, (_, index) => endingAfter(game, step, `${game.stepCount} ${index}`)),
  );
  const gapsTo = (endings: QuaysideView[], by: Measure): number[] => a.map((view, at) => by(view) - by(endings[at]));
  const gapBy = (measure: Measure): number => mean(gapsTo(b, measure));
  const byPoints: Measure = ({ scores }) => scores[seat] - scores[rival];
  const byCoins: Measure = ({ coins }) => coins[seat] - coins[rival];
  const owning =
    (owner: number, places: unknown): Measure =>
    ({ plots }) =>
      mean(squaresNamed(places).map((square) => Number(plots[square]?.owner === owner)));

  const LIKELIER = 'how much likelier a named plot is';
  const CHANCE = 'the chance of the other move’s plot';
  const checks: Partial<Record<string, (said: Said) => Forecasts>> = {
    inAll: ({ points }) => ({ 'points to come': [points, gapBy(byPoints)] }),
    coinsToCome: ({ coins }) => ({ 'coins to come': [coins, gapBy(byCoins)] }),
    plotsToCome: ({ likelier, places }) => ({ [LIKELIER]: [likelier, gapBy(owning(seat, places))] }),
    plotsKeptFrom: ({ likelier, places }) => ({ [LIKELIER]: [likelier, -gapBy(owning(rival, places))] }),
    plotCanWait: ({ chance, place }) => ({ [CHANCE]: [chance, 100 * mean(a.map(owning(seat, place)))] }),
    plotMayNotLast: ({ chance, place }) => ({ [CHANCE]: [chance, 100 * mean(b.map(owning(seat, place)))] }),
  };
  return {
    forecasts: Object.fromEntries(sentences.flatMap(({ code, said }) => Object.entries(checks[code]?.(said) ?? {}))),
    overargues: others.some((endings) => isClearlyBehind(gapsTo(endings, byPoints))),
  };
};
