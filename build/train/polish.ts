// TD learning leaves small errors that all lean one way in the games of weak players, and there add up to drift.
// This takes them out by least squares (Levenberg and Marquardt's method) on the drift of whole stretches of play.
import { Network, type Weights } from '../../engine/coach/network.ts';
import { SeededRandom, type Draw } from '../../engine/core/random.ts';
import { addGradient } from './adam.ts';

/** One turn's drift for the first seat, and the judged positions that it is a weighted sum of. */
export interface Residual {
  drift: number;
  terms: { features: Float64Array; weight: number }[];
}

interface Polishing {
  name: string;
  start: Weights;
  featureCount: number;
  rounds: number;
  gamesPerRound: number;
  playGame(network: Network, draw: Draw): Residual[];
}

const STRETCH = 40;
const SINGLE_TURNS = 5;
/** The penalty on changing the weights, for each game of a round. */
const DAMPING = 4e-5;

/** The normal equations of a least-squares fit, of which only the lower triangle is kept. */
class Fit {
  readonly #matrix: Float64Array[];
  readonly #right: Float64Array;

  constructor(size: number, damping: number) {
    this.#matrix = Array.from({ length: size }, (_, row) => new Float64Array(row + 1).fill(damping, row));
    this.#right = new Float64Array(size);
  }

  /** Asks that `slopes · change` cancel the error. */
  add(slopes: Float64Array, error: number, weight: number): void {
    this.#matrix.forEach((row, at) => {
      const factor = weight * slopes[at];
      for (let column = 0; column <= at; column++) row[column] += factor * slopes[column];
      this.#right[at] -= factor * error;
    });
  }

  /** By Cholesky's method, in place. */
  solve(): Float64Array {
    const [lower, change] = [this.#matrix, this.#right];
    const less = (value: number, a: Float64Array, b: Float64Array, count: number): number => {
      for (let index = 0; index < count; index++) value -= a[index] * b[index];
      return value;
    };
    lower.forEach((row, at) => {
      for (let column = 0; column < at; column++)
        row[column] = less(row[column], row, lower[column], column) / lower[column][column];
      row[at] = Math.sqrt(less(row[at], row, row, at));
      change[at] = less(change[at], row, change, at) / row[at];
    });
    for (let at = change.length - 1; at >= 0; at--) {
      change[at] /= lower[at][at];
      for (let column = 0; column < at; column++) change[column] -= lower[at][column] * change[at];
    }
    return change;
  }
}

function addGame(fit: Fit, network: Network, turns: Residual[], draw: Draw): number {
  const sumOf = (stretch: Residual[]): [Float64Array, number] => {
    const slopes = new Float64Array(network.weights.length);
    for (const { features, weight } of stretch.flatMap(({ terms }) => terms))
      addGradient(network, features, (chance) => weight * chance * (1 - chance), slopes);
    return [slopes, stretch.reduce((sum, { drift }) => sum + drift, 0)];
  };
  const whole = new Float64Array(network.weights.length);
  let total = 0;
  // A stretch's drift grows as the root of its length, and is weighed accordingly.
  for (let from = 0; from < turns.length; from += STRETCH) {
    const [slopes, drift] = sumOf(turns.slice(from, from + STRETCH));
    fit.add(slopes, drift, 1 / STRETCH);
    slopes.forEach((slope, index) => (whole[index] += slope));
    total += drift;
  }
  fit.add(whole, total, 1 / STRETCH);
  for (let count = 0; count < SINGLE_TURNS; count++) fit.add(...sumOf([turns[draw(turns.length)]]), 1);
  return total;
}

export function polish({ name, start, featureCount, rounds, gamesPerRound, playGame }: Polishing): Weights {
  const draw = new SeededRandom(`polishing ${name}`).draws('setup');
  const network = new Network(start, featureCount);
  for (let round = 0; round < rounds; round++) {
    // Later rounds take smaller steps, so that the noise of the last sample counts for little.
    const fit = new Fit(start.weights.length, DAMPING * gamesPerRound * (1 + round));
    let squares = 0;
    for (let game = 0; game < gamesPerRound; game++)
      squares += addGame(fit, network, playGame(network, draw), draw) ** 2;
    fit.solve().forEach((change, index) => (network.weights[index] += change));
    console.log(
      `${name}: polish ${round} of ${rounds}, a game's drift is about ${(100 * Math.sqrt(squares / gamesPerRound)).toFixed(1)} points`,
    );
  }
  return network.toFile();
}
