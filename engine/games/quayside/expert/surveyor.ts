// The table shades its plots from the same forecasts that the coach words its reasons from.
import { sentencesOf } from '../../../coach/advice.ts';
import type { SquareChange, Surveyor } from '../../../core/evaluator.ts';
import { isSafe } from '../position.ts';
import type { QuaysideTypes, QuaysideView } from '../types.ts';
import { facesOf, positionOf } from '../view.ts';
import { plotsChanged, type Forecast } from './forecast.ts';
import { forecastAfter } from './model.ts';

/** A plot is likely to be a seat's from this chance up. */
const LIKELY = 0.55;

const forecastFor = (view: QuaysideView, { face }: { face: number }): Forecast =>
  forecastAfter(positionOf(view), facesOf(view), face);

const sizeOf = ({ chance, otherChance }: SquareChange): number => Math.abs(chance - otherChance);

export const surveyor: Surveyor<QuaysideTypes> = {
  owners(view, step) {
    const position = positionOf(view);
    return forecastFor(view, step).owners.map((chances, square) => {
      const seat = chances.slice(0, -1).findIndex((chance) => chance >= LIKELY);
      return seat < 0 || isSafe(position, square) ? null : { seat, chance: chances[seat] };
    });
  },

  changes(view, step, other, reason) {
    const [first, second] = [step, other].map((each) => forecastFor(view, each));
    // A plot is listed once: for the mover if it changes for them, and otherwise for the seat that it changes most for.
    const changes = view.scores
      .flatMap((_, seat) => plotsChanged(seat, first, second).map((change) => ({ ...change, seat })))
      .sort((a, b) => Number(b.seat === view.mover) - Number(a.seat === view.mover) || sizeOf(b) - sizeOf(a))
      .filter(({ square }, at, all) => all.findIndex((change) => change.square === square) === at);
    const words: unknown[] = sentencesOf(reason).flatMap(({ params }) => Object.values(params).flat());
    const named = changes.filter(({ square }) => words.includes(`place.quayside.${square}`));
    return named.length > 0 ? named : changes;
  },
};
