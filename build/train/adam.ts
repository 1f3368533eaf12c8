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

export interface Sample {
  features: Float64Array;
  target: number;
}

const MOMENTUM = 0.9;
const SCALE_MOMENTUM = 0.999;

/** This class fits a network to samples with Kingma and Ba's Adam optimiser, minimising the cross-entropy. */
export class Adam {
  readonly #network: Network;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #meanSquare: Float64Array;
  readonly #updates = new Float64Array(1);

  constructor(network: Network) {
    this.#network = network;
    [this.#gradient, this.#mean, this.#meanSquare] = [0, 1, 2].map(() => new Float64Array(network.weights.length));
  }

  /** These arrays hold all that a checkpoint must keep. */
  get state(): Float64Array[] {
    return [this.#mean, this.#meanSquare, this.#updates];
  }

  learn(batch: Sample[], rate: number): void {
    this.#gradient.fill(0);
    for (const { features, target } of batch)
      addGradient(this.#network, features, (chance) => chance - target, this.#gradient);
    const updates = ++this.#updates[0];
    const step = (rate * Math.sqrt(1 - SCALE_MOMENTUM ** updates)) / (1 - MOMENTUM ** updates);
    this.#gradient.forEach((slope, index) => {
      this.#mean[index] += (1 - MOMENTUM) * (slope - this.#mean[index]);
      this.#meanSquare[index] += (1 - SCALE_MOMENTUM) * (slope * slope - this.#meanSquare[index]);
      this.#network.weights[index] -= (step * this.#mean[index]) / (Math.sqrt(this.#meanSquare[index]) + 1e-8);
    });
  }
}
