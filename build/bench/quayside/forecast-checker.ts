// A forecast is checked by playing the real game on from each option, with the same throws. The network picks the moves,
// but none of its forecasts is read.
import { sentencesOf } from '../../../engine/coach/advice.ts';
import { mean } from '../../../engine/coach/chances.ts';
import type { Reason } from '../../../engine/core/evaluator.ts';
import { isOver } from '../../../engine/core/prompt.ts';
import { SeededRandom } from '../../../engine/core/random.ts';
import { FACES, type Step } from '../../../engine/core/step.ts';
import { treeFor } from '../../../engine/games/quayside/expert/model.ts';
import { bestFace } from '../../../engine/games/quayside/expert/search.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { facesOf } from '../../../engine/games/quayside/view.ts';
import type { Checker, Forecasts, Said } from '../reasons.ts';
import { outcomeOf, swingOf } from './outcomes.ts';

const ROLLOUTS = 40;
/** The rollouts clearly favour an option if it is this many standard errors ahead. */
const CLEARLY = 2.5;

export const squaresNamed = (places: unknown): number[] =>
  ([places].flat() as string[]).map((key) => Number(key.split('.').at(-1)));

/** Says whether a reason that compares the advice with one die also has a sentence against a third. */
export const isRuledOut = (reason: Reason, compared: { face: number }, third: { face: number }): boolean =>
  third.face !== compared.face && sentencesOf(reason).some(({ params }) => params.otherFace === third.face);

/** A Trail is the end of one rollout, and what happened in the two turns after the chooser's. */
type Trail = QuaysideView & { turns: { swing: number; ferry: number }[] };

function trailAfter(game: QuaysideGame, step: Step, seed: string): Trail {
  const copy = game.clone() as QuaysideGame;
  const draw = new SeededRandom(seed).draws('setup');
  const turns = [0, 1].map(() => ({ swing: 0, ferry: 0 }));
  copy.apply(step as TakeDie);
  while (!isOver(copy.prompt)) {
    copy.apply({ kind: 'roll', face: 1 + draw(FACES.length) });
    const byFace = treeFor(copy.position).search.afterEachFace(copy.position, 0);
    const face = bestFace(copy.position, byFace, facesOf(copy));
    const later = game.position.turnsLeft - copy.position.turnsLeft - 1;
    if (later in turns) {
      const outcome = outcomeOf(copy, copy.position.mover, face);
      turns[later].swing += swingOf(outcome);
      turns[later].ferry += 100 * Number(outcome.isFerry);
    }
    copy.apply({ kind: 'take', face });
  }
  return { ...copy.view(), turns };
}

type Measure = (trail: Trail) => number;

/** A Claim is a figure that a sentence gives, and how to find it. A `gap` is what the advice gains over the other move. */
interface Claim {
  name: string;
  said: number;
  of: 'gap' | 'better' | 'worse';
  measure: Measure;
  /** If the sentence praises the advice for this measure, no faulted option may clearly have more of it. */
  isPraised?: boolean;
}

function claimsOf(seat: number): Partial<Record<string, (said: Said) => Claim>> {
  const gap = (name: string, said: number, measure: Measure, isPraised = true): Claim => ({
    name,
    said,
    of: 'gap',
    measure,
    isPraised,
  });
  const owning = (owner: number, places: unknown, { plots }: Trail): number =>
    mean(squaresNamed(places).map((square) => Number(plots[square]?.owner === owner)));
  const otherPlot = (of: Claim['of'], { chance, place }: Said): Claim => ({
    name: 'the chance of the other move’s plot',
    said: chance,
    of,
    measure: (trail) => 100 * owning(seat, place, trail),
  });
  const [LIKELIER, TURN, FERRY] = ['how much likelier a named plot is', 'points in a coming turn', 'ferries to come'];
  return {
    inAll: ({ points, rival }) => gap('points to come', points, ({ scores }) => scores[seat] - scores[rival]),
    coinsToCome: ({ coins: said, rival }) => gap('coins to come', said, ({ coins }) => coins[seat] - coins[rival]),
    plotsToCome: ({ likelier, places }) => gap(LIKELIER, likelier, (trail) => owning(seat, places, trail), false),
    plotsKeptFrom: ({ likelier, places, rival }) =>
      gap(LIKELIER, likelier, (trail) => -owning(rival, places, trail), false),
    plotCanWait: (said) => otherPlot('better', said),
    plotMayNotLast: (said) => otherPlot('worse', said),
    replyGains: ({ high, low }) => gap(TURN, high - low, ({ turns }) => -turns[0].swing),
    replyFerry: ({ high, low }) => gap(FERRY, high - low, ({ turns }) => -turns[0].ferry),
    nextGains: ({ high, low }) => gap(TURN, high - low, ({ turns }) => turns[1].swing),
    nextFerry: ({ high, low }) => gap(FERRY, high - low, ({ turns }) => turns[1].ferry),
  };
}

const isClearlyBehind = (gaps: number[]): boolean =>
  mean(gaps) < -CLEARLY * Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / ROLLOUTS);

export const rollOut: Checker['rollOut'] = (game: QuaysideGame, { reason, better, worse, faulted }) => {
  const compared = worse as TakeDie;
  const rest = (faulted as TakeDie[]).filter((step) => step !== worse && !isRuledOut(reason, compared, step));
  const claims = sentencesOf(reason)
    .filter(({ params }) => params.otherFace === compared.face)
    .flatMap(({ code, params }) => claimsOf(game.mover)[code]?.(params as Said) ?? []);
  if (claims.length === 0) return undefined;
  const [a, b, ...others] = [better, worse, ...rest].map((step) =>
    Array.from({ length: ROLLOUTS }, (_, index) => trailAfter(game, step, `${game.stepCount} ${index}`)),
  );
  const gapsTo = (trails: Trail[], by: Measure): number[] => a.map((trail, at) => by(trail) - by(trails[at]));
  const found = ({ of, measure }: Claim): number =>
    mean(of === 'gap' ? gapsTo(b, measure) : (of === 'better' ? a : b).map(measure));
  return {
    forecasts: Object.fromEntries(claims.map((claim) => [claim.name, [claim.said, found(claim)]])) as Forecasts,
    overargues: claims.some(
      ({ measure, isPraised }) => isPraised && others.some((trails) => isClearlyBehind(gapsTo(trails, measure))),
    ),
  };
};
