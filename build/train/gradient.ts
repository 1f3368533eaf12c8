import type { Network } from '../../engine/coach/network.ts';

/** Adds the gradient of the network's logit at these features, times what `scaleOf` makes of its prediction. */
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
