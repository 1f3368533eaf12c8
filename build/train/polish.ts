// TD learning leaves small errors that all lean one way in the games of weak players, and add up to what a review calls
// drift. This file reduces the drift of whole stretches of play by least squares, with the Levenberg–Marquardt method.
import { Network, type Weights } from '../../engine/coach/network.ts';
import { SeededRandom, type Draw } from '../../engine/core/random.ts';
import { addGradient } from './adam.ts';

// A Residual holds one turn's drift for the first seat, and the positions whose weighted estimates add up to that
// drift.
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
/** The damping penalises changes to the weights. It is multiplied by the number of games in a round. */
const DAMPING = 4e-5;

/** A Fit holds the normal equations of least squares. Only the symmetric matrix's lower triangle is kept. */
class Fit {
  readonly #matrix: Float64Array[];
  readonly #right: Float64Array;

  constructor(size: number, damping: number) {
    this.#matrix = Array.from({ length: size }, (_, row) => new Float64Array(row + 1).fill(damping, row));
    this.#right = new Float64Array(size);
  }

  /** Adds one equation, which asks that the change in the weights, multiplied by `slopes`, should cancel `error`. */
  add(slopes: Float64Array, error: number, weight: number): void {
    this.#matrix.forEach((row, at) => {
      const factor = weight * slopes[at];
      for (let column = 0; column <= at; column++) row[column] += factor * slopes[column];
      this.#right[at] -= factor * error;
    });
  }

  /** Solves for the change in the weights by Cholesky's method, overwriting the equations as it goes. */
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
  // A stretch's drift grows as the square root of its length, so its squared error is divided by that length.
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
    // Later rounds are damped more and take smaller steps, so that noise in the last round's games matters little.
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
