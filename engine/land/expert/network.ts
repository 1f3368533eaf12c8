import { FEATURE_COUNT } from './features.ts';

export const HIDDEN = 24;
/** Each hidden unit has a weight for each feature and one to the output. The features also reach the output directly. */
export const UNIT_SIZE = FEATURE_COUNT + 1;
export const DIRECT = HIDDEN * UNIT_SIZE;
export const WEIGHT_COUNT = DIRECT + FEATURE_COUNT;

/** One hidden layer of softsign units, and a logistic output. */
export class Network {
  readonly weights: Float64Array;
  /** The hidden layer of the last prediction, which training needs. */
  readonly hidden = new Float64Array(HIDDEN);

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights);
  }

  predict(features: Float64Array): number {
    const { weights, hidden } = this;
    const count = features.length;
    let logit = 0;
    let at = 0;
    for (let unit = 0; unit < hidden.length; unit++) {
      let sum = 0;
      for (let index = 0; index < count; index++) sum += weights[at++] * features[index];
      hidden[unit] = sum / (1 + Math.abs(sum));
      logit += weights[at++] * hidden[unit];
    }
    for (let index = 0; index < count; index++) logit += weights[at++] * features[index];
    return 1 / (1 + Math.exp(-logit));
  }
}
