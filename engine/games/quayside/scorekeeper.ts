import { lowestFirst, partOf, zeros, type Part, type Scorekeeper } from '../../core/ending.ts';
import type { QuaysideTypes, QuaysideView } from './types.ts';

/** The coins come first, then all the lone plots together, and then the streets from the shortest to the longest. */
function partsOf({ coins, streets, scores }: QuaysideView): Part[] {
  const order = lowestFirst(scores);
  const lone = streets.filter(({ length }) => length === 1);
  const loneScores = zeros(coins.length);
  for (const { owner, score } of lone) loneScores[owner] += score;
  const parts: Part[] = [
    { kind: 'coins', amounts: coins },
    { kind: 'lonePlots', amounts: loneScores, squares: lone.map(({ first }) => first) },
    ...streets
      .filter(({ length }) => length > 1)
      .sort((a, b) => a.length - b.length || order.indexOf(a.owner) - order.indexOf(b.owner))
      .map(({ owner, first, length, score }) => ({
        ...partOf('street', owner, score, coins.length),
        squares: Array.from({ length }, (_, index) => first + index),
      })),
  ];
  return parts.filter(({ amounts }) => amounts.some(Boolean));
}

export function scorekeeper(seats: number): Scorekeeper<QuaysideTypes> {
  const [steal, coinTolls, houses, ferries, distance] = Array.from({ length: 5 }, () => zeros(seats));
  return {
    see(event) {
      if (event.type !== 'landed') return;
      const { seat, effect, owner } = event;
      distance[seat] += event.face;
      if (owner !== null) coinTolls[owner] += event.toll;
      if (effect === 'take' || effect === 'buyOut') steal[seat] = Math.max(steal[seat], event.gain);
      if (effect === 'house') houses[seat]++;
      if (effect === 'ferry') ferries[seat]++;
    },
    parts: partsOf,
    feats({ streets }) {
      const [street, plots] = [zeros(seats), zeros(seats)];
      for (const { owner, length } of streets) {
        plots[owner] += length;
        if (length > 1) street[owner] = Math.max(street[owner], length);
      }
      return { street, steal, coinTolls, houses, ferries, plots, distance };
    },
  };
}
