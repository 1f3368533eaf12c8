// The Otter's curve is fitted by rating it at a series of levels, from its results against the characters.
import { mean, sum } from '../../engine/coach/chances.ts';
import { levelFor, LEVELS, otterAtLevel } from '../../engine/coach/otter.ts';
import type { OtterCurve } from '../../engine/core/evaluator.ts';
import { GAMES } from '../../engine/games/index.ts';
import { ratingWithin, type Kind } from '../bench/elo.ts';
import { fail } from '../setup/run.ts';

/** The levels are closest where the rating climbs fastest. */
const LEVELS_RATED = [3.5, 3, 2.5, 2, 1.5, 1, 0.5, 0, -0.75, -1.5, -2.25, -3, -3.5, -4, LEVELS.lowest];
const STANDARD_ERROR = 15;

/** Gives the rating at a level on the polynomial through some points, by Lagrange's formula. */
function through(points: OtterCurve, level: number): number {
  const weightOf = (own: number): number =>
    points.reduce(
      (weight, other) => weight * (other.level === own ? 1 : (level - other.level) / (own - other.level)),
      1,
    );
  return sum(points.map((point) => point.rating * weightOf(point.level)));
}

/** Moves each point half way to the cubic through its four neighbours, which takes out luck and keeps the bends. */
function smoothed(points: OtterCurve): OtterCurve {
  return points.map(({ rating, level }, at) => {
    if (at === 0 || at === points.length - 1) return { rating, level };
    const reach = Math.min(2, at, points.length - 1 - at);
    const neighbours = points.slice(at - reach, at + reach + 1).toSpliced(reach, 1);
    return { rating: (rating + through(neighbours, level)) / 2, level };
  });
}

/** Neighbours that chance has put in the wrong order are replaced by their mean, until the ratings rise. */
function rising(points: OtterCurve): OtterCurve {
  const groups: OtterCurve[] = [];
  const ratingOf = (group: OtterCurve): number => Math.round(mean(group.map(({ rating }) => rating)));
  for (const point of points) {
    let group = [point];
    while (groups.length > 0 && ratingOf(groups[groups.length - 1]) >= ratingOf(group))
      group = [...(groups.pop() ?? []), ...group];
    groups.push(group);
  }
  return groups.map((group) => ({ rating: ratingOf(group), level: mean(group.map(({ level }) => level)) }));
}

/** The curve starts at the `wanted` rating, if the Otter can play that weakly, and ends at the Octopus's. */
export function curveThrough(points: OtterCurve, wanted: number, octopus: number): OtterCurve {
  const curve = rising(smoothed(points));
  const least = Math.max(wanted, 10 * Math.round(curve[0].rating / 10));
  return [
    { rating: least, level: levelFor(curve, least) },
    ...curve.slice(1).filter(({ rating }) => rating > least && rating < octopus),
    { rating: octopus, level: LEVELS.highest },
  ].map(({ rating, level }) => ({ rating, level: Number(level.toFixed(2)) }));
}

export function fitOtter(kind: Kind): OtterCurve {
  const coach = GAMES[kind.game].play?.evaluator(kind.houseRules ?? {}, 2) ?? fail('This game has no coach.');
  const { characters } = coach.ratingScale;
  // The range starts at random play, or at the Minnow where that is the weaker, rounded down to a setting.
  const random = ratingWithin(STANDARD_ERROR, kind, 'random', characters, 'otter random');
  const wanted = 50 * Math.floor(Math.min(random, characters.minnow) / 50);
  console.log(`${kind.game}: random play is at ${Math.round(random)}`);
  const points: OtterCurve[number][] = [];
  for (const level of LEVELS_RATED) {
    const rating = ratingWithin(STANDARD_ERROR, kind, otterAtLevel(coach, level), characters, `otter ${level}`);
    console.log(`${kind.game}: level ${level} plays at ${Math.round(rating)}`);
    points.unshift({ rating: Math.round(rating), level });
    if (rating < wanted) break;
  }
  return curveThrough(points, wanted, characters.octopus);
}
