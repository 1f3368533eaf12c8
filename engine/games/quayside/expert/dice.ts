// The search and the network deal with all the dice that a move can leave at once. Three dice fall in 56 ways.
import { FACES } from '../../../core/step.ts';

function waysToFall(dice: number, lowest = 1): number[][] {
  if (dice === 0) return [[]];
  return FACES.filter((face) => face >= lowest).flatMap((face) =>
    waysToFall(dice - 1, face).map((rest) => [face, ...rest]),
  );
}

/** Returns a number that is the same for the same dice in any order. */
const keyOf = (dice: readonly number[]): number => dice.reduce((key, face) => key + 5 ** (face - 1), 0);
const indexed = (ways: number[][]): Map<number, number> => new Map(ways.map((dice, index) => [keyOf(dice), index]));

export const TRIPLES = waysToFall(3);
const FOURS = waysToFall(4);
export const FOUR_COUNT = FOURS.length;
const [TRIPLE_INDEX, FOUR_INDEX] = [TRIPLES, FOURS].map(indexed);

/** `TRIPLE_AT[36 * a + 6 * b + c]` is the triple of three faces, each counted from 0. */
export const TRIPLE_AT = Int32Array.from(
  FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => TRIPLE_INDEX.get(keyOf([a, b, c])) as number))),
);

export const tripleOf = (dice: readonly number[]): number => TRIPLE_AT[36 * dice[0] + 6 * dice[1] + dice[2] - 43];

/** `WITH_FACE[face - 1][triple]` numbers the four dice that a triple and one more die make. */
export const WITH_FACE = FACES.map((face) =>
  Int32Array.from(TRIPLES, (dice) => FOUR_INDEX.get(keyOf([...dice, face])) as number),
);

/** A Sheet has every seat's chance for each triple that may be left, at `triple * seats + seat`. */
export type Sheet = Float64Array;

export const newSheet = (seats: number): Sheet => new Float64Array(TRIPLES.length * seats);
