// The Otter's curve is fitted by rating it at a series of levels, from its results against the characters.
import { mean } from '../../engine/coach/chances.ts';
import { levelFor, LEVELS, otterAtLevel } from '../../engine/coach/otter.ts';
import type { OtterCurve } from '../../engine/core/evaluator.ts';
import { GAMES } from '../../engine/games/index.ts';
import { ratingWithin, type Kind } from '../bench/elo.ts';
import { fail } from '../setup/run.ts';

/** The levels are closest where the rating climbs fastest. */
const LEVELS_RATED = [3.5, 3, 2.5, 2, 1.5, 1, 0.5, 0, -0.75, -1.5, -2.25, -3, -3.5, -4, LEVELS.lowest];
const STANDARD_ERROR = 15;

/** Each point moves half way to the line between its neighbours, which takes out some of the luck. */
function smoothed(points: OtterCurve): OtterCurve {
  return points.map(({ rating, level }, at) => {
    if (at === 0 || at === points.length - 1) return { rating, level };
    const [low, high] = [points[at - 1], points[at + 1]];
    const onLine = low.rating + ((high.rating - low.rating) * (level - low.level)) / (high.level - low.level);
    return { rating: (rating + onLine) / 2, level };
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
    points.unshift({ rating, level });
    if (rating < wanted) break;
  }
  const curve = rising(smoothed(points));
  const least = Math.max(wanted, 10 * Math.round(curve[0].rating / 10));
  return [
    { rating: least, level: levelFor(curve, least) },
    ...curve.slice(1).filter(({ rating }) => rating > least && rating < characters.octopus),
    { rating: characters.octopus, level: LEVELS.highest },
  ].map(({ rating, level }) => ({ rating, level: Number(level.toFixed(2)) }));
}
