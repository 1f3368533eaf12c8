/** This is the shape of a file of weights that `npm run train` writes. */
export interface Weights {
  features: number;
  hidden: number;
  weights: number[];
}

// The network has one hidden layer of softsign units and a logistic output. In `weights`, each hidden unit has one
// weight for each feature and then one to the output. The last weights connect the features directly to the output.
export class Network {
  readonly weights: Float64Array;
  /** The caller fills in the features before each prediction. */
  readonly features: Float64Array;
  /** The hidden layer's values from the last prediction are kept because training needs them. */
  readonly hidden: Float64Array;

  constructor({ features, hidden, weights }: Weights, featureCount: number) {
    if (features !== featureCount || hidden % 4 !== 0 || weights.length !== hidden * (features + 1) + features)
      throw new Error(
        `${weights.length} weights for ${features} features and ${hidden} units do not fit ${featureCount} features`,
      );
    this.weights = new Float64Array(weights);
    this.features = new Float64Array(featureCount);
    this.hidden = new Float64Array(hidden);
  }

  predict(features = this.features): number {
    return 1 / (1 + Math.exp(-this.logit(features)));
  }

  logit(features = this.features): number {
    const { weights, hidden } = this;
    const count = features.length;
    let logit = 0;
    // The loop works on four units at once, because the processor can compute their independent sums in parallel.
    for (let unit = 0; unit < hidden.length; unit += 4) {
      const a = unit * (count + 1);
      const b = a + count + 1;
      const c = b + count + 1;
      const d = c + count + 1;
      let sumA = 0;
      let sumB = 0;
      let sumC = 0;
      let sumD = 0;
      for (let index = 0; index < count; index++) {
        const feature = features[index];
        sumA += weights[a + index] * feature;
        sumB += weights[b + index] * feature;
        sumC += weights[c + index] * feature;
        sumD += weights[d + index] * feature;
      }
      logit += weights[a + count] * (hidden[unit] = softsign(sumA));
      logit += weights[b + count] * (hidden[unit + 1] = softsign(sumB));
      logit += weights[c + count] * (hidden[unit + 2] = softsign(sumC));
      logit += weights[d + count] * (hidden[unit + 3] = softsign(sumD));
    }
    const direct = weights.length - count;
    for (let index = 0; index < count; index++) logit += weights[direct + index] * features[index];
    return logit;
  }

  toFile(): Weights {
    const weights = Array.from(this.weights, (weight) => Number(weight.toFixed(5)));
    return { features: this.features.length, hidden: this.hidden.length, weights };
  }
}

export function softsign(value: number): number {
  return value / (1 + Math.abs(value));
}
