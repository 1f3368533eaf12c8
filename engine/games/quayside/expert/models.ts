// A model tells a search how to estimate the positions where it stops, and how each player is expected to choose.
import { forTwo, softmax } from '../../../coach/chances.ts';
import type { Network } from '../../../coach/network.ts';
import type { Chances } from '../../../core/evaluator.ts';
import { after, leadOf, moveOf, type Position } from '../position.ts';
import { FEATURE_COUNT, type Features } from './features.ts';

/** The `keen` bot values reaching a ferry at this many points. */
export const FERRY_BONUS = 3;

/** Sorts the faces by the lead that each gives the mover, the greatest first. In a tie, the higher face is first. */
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
  /** `bySeat` holds the network's inputs from the last estimate, which training needs. */
  bySeat: Float64Array[];
  /** The weak seat plays as the `keen` bot does. Others take their highest chance, or in a tie the greatest lead. */
  weakSeat?: number;
}

/** The network scores each seat separately. A `boldness` above 1 moves the chances away from even. */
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

/** Models a strong seat against a weak one. The network gets both seats' features, the strong seat's first. */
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
