import { softmax } from '../../engine/coach/chances.ts';
import type { Network } from '../../engine/coach/network.ts';

/** Adds the gradient of the network's logit at these features to `gradient`, multiplied by `scaleOf(prediction)`. */
export function addGradient(
  network: Network,
  features: Float64Array,
  scaleOf: (chance: number) => number,
  gradient: Float64Array,
): void {
  const { weights, hidden } = network;
  const error = scaleOf(network.predict(features));
  for (let unit = 0; unit < hidden.length; unit++) {
    const first = unit * (features.length + 1);
    const output = first + features.length;
    const slope = error * weights[output] * (1 - Math.abs(hidden[unit])) ** 2;
    gradient[output] += error * hidden[unit];
    for (let index = 0; index < features.length; index++) gradient[first + index] += slope * features[index];
  }
  const direct = weights.length - features.length;
  for (let index = 0; index < features.length; index++) gradient[direct + index] += error * features[index];
}

/** A Sample has one list of features and one target chance in a game for two, or else one of each per seat. */
export type Sample = { features: Float64Array; target: number } | { bySeat: Float64Array[]; targets: number[] };

const MOMENTUM = 0.9;
const SCALE_MOMENTUM = 0.999;

/** This class fits a network to samples with Kingma and Ba's Adam optimiser, minimising the cross-entropy. */
export class Adam {
  readonly #network: Network;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #meanSquare: Float64Array;
  #updates = 0;

  constructor(network: Network) {
    this.#network = network;
    [this.#gradient, this.#mean, this.#meanSquare] = [0, 1, 2].map(() => new Float64Array(network.weights.length));
  }

  learn(batch: Sample[], rate: number): void {
    this.#gradient.fill(0);
    for (const sample of batch) this.#addGradient(sample);
    this.#updates++;
    const step = (rate * Math.sqrt(1 - SCALE_MOMENTUM ** this.#updates)) / (1 - MOMENTUM ** this.#updates);
    this.#gradient.forEach((slope, index) => {
      this.#mean[index] += (1 - MOMENTUM) * (slope - this.#mean[index]);
      this.#meanSquare[index] += (1 - SCALE_MOMENTUM) * (slope * slope - this.#meanSquare[index]);
      this.#network.weights[index] -= (step * this.#mean[index]) / (Math.sqrt(this.#meanSquare[index]) + 1e-8);
    });
  }

  #addGradient(sample: Sample): void {
    const [network, gradient] = [this.#network, this.#gradient];
    if ('target' in sample) return addGradient(network, sample.features, (chance) => chance - sample.target, gradient);
    const chances = softmax(sample.bySeat.map((features) => network.logit(features)));
    sample.bySeat.forEach((features, seat) =>
      addGradient(network, features, () => chances[seat] - sample.targets[seat], gradient),
    );
  }
}
