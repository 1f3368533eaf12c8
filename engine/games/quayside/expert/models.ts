// How a search judges the positions where it stops, and what it expects of each player.
import { forTwo, softmax } from '../../../coach/chances.ts';
import type { Network } from '../../../coach/network.ts';
import type { Chances } from '../../../core/evaluator.ts';
import { after, leadOf, moveOf, type Position } from '../position.ts';
import { FEATURE_COUNT, type Features } from './features.ts';

/** What the `keen` baseline counts a ferry as. */
export const FERRY_BONUS = 3;

/** The faces on show, the one that leaves the greatest lead first. Of equals, the higher face. */
export function facesByLead(position: Position, dice: readonly number[], ferryBonus = 0): number[] {
  const leadAfter = (face: number): number => {
    const move = moveOf(position, position.mover, face);
    return leadOf(after(position, move), move.seat) + (move.effect === 'ferry' ? ferryBonus : 0);
  };
  return [...new Set(dice)]
    .map((face) => ({ face, lead: leadAfter(face) }))
    .sort((a, b) => b.lead - a.lead || b.face - a.face)
    .map(({ face }) => face);
}

export interface Model {
  estimate(features: Features, diceLeft: readonly number[]): Chances;
  /** The network's inputs for the last estimate. */
  bySeat: Float64Array[];
  /** A seat that plays as `keen` does. Every other takes its highest chance, and of equals the greatest lead. */
  weakSeat?: number;
}

/** The network scores each seat by itself. A `boldness` above 1 moves the chances away from even. */
export function betweenEquals(network: Network, seats: number, boldness = 1): Model {
  const bySeat = Array.from({ length: seats }, () => new Float64Array(FEATURE_COUNT));
  return {
    bySeat,
    estimate(features, diceLeft) {
      features.describe(diceLeft, bySeat);
      return softmax(bySeat.map((own) => boldness * network.logit(own)));
    },
  };
}

/** For two seats. The network is told of both, the strong one first. */
export function againstTheWeak(network: Network, strongSeat: number): Model {
  const halves = [network.features.subarray(0, FEATURE_COUNT), network.features.subarray(FEATURE_COUNT)];
  const bySeat = strongSeat === 0 ? halves : halves.toReversed();
  return {
    bySeat,
    weakSeat: 1 - strongSeat,
    estimate(features, diceLeft) {
      features.describe(diceLeft, bySeat);
      return forTwo(strongSeat, network.predict());
    },
  };
}
