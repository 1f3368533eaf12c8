// The network's inputs describe each seat just after a move, before the die that was taken is thrown again.
import { FACES } from '../../../core/step.ts';
import { DICE, moveOf, ROUNDS, SIDE, type Position } from '../position.ts';
import { outlookOf, placeInLine, SUM, SUM_COUNT, type SeatOutlook } from './outlook.ts';

const DICE_FEATURES = 11;
const BOARD_FEATURES = 14 + SUM_COUNT + SIDE;
export const FEATURE_COUNT = BOARD_FEATURES + DICE_FEATURES;

/** `BEST_OF[n][k]` is the chance that the best of n dice shows the face of rank k, where rank 0 is the worst. */
const BEST_OF = [0, 1, 2, 3, 4].map((dice) => FACES.map((face) => (face / 6) ** dice - ((face - 1) / 6) ** dice));

/** Returns the expected best of one `known` value and `dice` new dice, whose six values are in `ascending`. */
function meanBest(ascending: number[], known: number, dice: number): number {
  let mean = 0;
  for (let rank = 0; rank < ascending.length; rank++) mean += BEST_OF[dice][rank] * Math.max(known, ascending[rank]);
  return mean;
}

function ascendingOf(byFace: number[]): number[] {
  const sorted = byFace.slice(1);
  // For six numbers, this insertion sort takes a fifth of the time that the built-in `sort` does.
  for (let next = 1; next < sorted.length; next++)
    for (let at = next; at > 0 && sorted[at] < sorted[at - 1]; at--) {
      const value = sorted[at];
      sorted[at] = sorted[at - 1];
      sorted[at - 1] = value;
    }
  return sorted;
}

const projected = ({ score, sums }: SeatOutlook): number =>
  score + sums[SUM.laps] + 0.5 * (sums[SUM.growthByChance] + sums[SUM.growthByTrying] - sums[SUM.exposedWorth]);

/** Most of a board's features do not depend on which three dice are left, so they are computed only once. */
export class Features {
  readonly #position: Position;
  readonly #outlooks: SeatOutlook[];
  readonly #worths: number[][];
  readonly #swings: number[][];
  /** The scale grows as the game nears its end, because a point then matters more. */
  readonly #scale: number;
  readonly #board: number[][];

  constructor(position: Position) {
    this.#position = position;
    this.#outlooks = outlookOf(position);
    this.#worths = this.#outlooks.map(({ worths }) => ascendingOf(worths));
    this.#swings = this.#outlooks.map(({ swings }) => ascendingOf(swings));
    this.#scale = 0.5 / Math.sqrt(0.5 + position.turnsLeft / position.coins.length);
    this.#board = this.#outlooks.map((_, seat) => this.#describeBoard(seat));
  }

  /** Writes each seat's features, for these remaining dice, into that seat's array in `bySeat`. */
  describe(diceLeft: readonly number[], bySeat: Float64Array[]): void {
    const { mover, coins } = this.#position;
    const scale = this.#scale;
    for (let seat = 0; seat < coins.length; seat++) {
      const [features, board] = [bySeat[seat], this.#board[seat]];
      for (let index = 0; index < BOARD_FEATURES; index++) features[index] = board[index];
      features.fill(0, BOARD_FEATURES);
    }
    // The features assume that each seat in turn takes the best of the dice whose faces are already known.
    let known = diceLeft;
    for (let place = 0; place < Math.min(3, coins.length); place++) {
      const seat = (mover + place) % coins.length;
      const { worths, swings, turns } = this.#outlooks[seat];
      if (turns === 0) break;
      let [best, swing] = [known[0], -Infinity];
      for (const face of known) {
        if (worths[face] > worths[best]) best = face;
        swing = Math.max(swing, swings[face]);
      }
      const [features, at] = [bySeat[seat], BOARD_FEATURES + 3 * place];
      features[at] = scale * meanBest(this.#worths[seat], worths[best], DICE - known.length);
      features[at + 1] = scale * meanBest(this.#swings[seat], swing, DICE - known.length);
      features[at + 2] = scale * worths[best];
      if (place === 0) {
        const { effect, owner, toll } = moveOf(this.#position, seat, best);
        features[FEATURE_COUNT - 1] = Number(effect === 'ferry');
        if (owner !== null && owner !== seat)
          bySeat[owner][FEATURE_COUNT - 2] = scale * (effect === 'take' ? -2 : toll);
      }
      known = known.toSpliced(known.indexOf(best), 1);
    }
  }

  #describeBoard(seat: number): number[] {
    const [position, outlooks, scale] = [this.#position, this.#outlooks, this.#scale];
    const { score, turns, sums } = outlooks[seat];
    const seats = outlooks.length;
    let [bestScore, bestProjected, total] = [-Infinity, -Infinity, 0];
    for (let other = 0; other < seats; other++) {
      if (other === seat) continue;
      bestScore = Math.max(bestScore, outlooks[other].score);
      bestProjected = Math.max(bestProjected, projected(outlooks[other]));
      total += outlooks[other].score;
    }
    const worths = this.#worths[seat];
    const features = [
      1,
      0.5 * scale * (score - total / (seats - 1)),
      0.5 * scale * (score - bestScore),
      0.5 * scale * (projected(outlooks[seat]) - bestProjected),
      (2 * turns) / ROUNDS.forTwo - 1,
      2 * scale,
      seats - 3,
      // The seat's number is a feature because the earlier seat wins a tie.
      (scale * seat) / (seats - 1),
      Number(placeInLine(position, seat) === 0),
      scale * (turns - position.turnsLeft / seats) * 4,
      Math.max(0, 1 - position.coins[seat] / 6),
      scale * meanBest(worths, -Infinity, DICE),
      scale * meanBest(worths, -Infinity, 1),
      scale * worths[worths.length - 1],
    ];
    for (const sum of sums) features.push(scale * sum);
    for (let place = 0; place < SIDE; place++)
      features.push(turns > 0 && position.squares[seat] % SIDE === place ? 3 * scale : 0);
    return features;
  }
}
