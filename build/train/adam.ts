import type { Network } from '../../engine/coach/network.ts';
import { addGradient } from './gradient.ts';

export interface Sample {
  features: Float64Array;
  target: number;
}

const MOMENTUM = 0.9;
const SCALE_MOMENTUM = 0.999;

/** Fits a network to samples by Kingma and Ba's Adam, on the cross-entropy. */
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
    for (const { features, target } of batch)
      addGradient(this.#network, features, (chance) => chance - target, this.#gradient);
    this.#updates++;
    const step = (rate * Math.sqrt(1 - SCALE_MOMENTUM ** this.#updates)) / (1 - MOMENTUM ** this.#updates);
    this.#gradient.forEach((slope, index) => {
      this.#mean[index] += (1 - MOMENTUM) * (slope - this.#mean[index]);
      this.#meanSquare[index] += (1 - SCALE_MOMENTUM) * (slope * slope - this.#meanSquare[index]);
      this.#network.weights[index] -= (step * this.#mean[index]) / (Math.sqrt(this.#meanSquare[index]) + 1e-8);
    });
  }
}
