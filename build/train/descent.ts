// Trains a network of sparse layers by gradient descent, one sample at a time. As in AdaGrad, each row of weights has
// its own rate, which is higher for an input that is rarely on.
import { FROM_POSITION, type Layer, type Layers } from '../../engine/coach/layers.ts';
import type { Draw } from '../../engine/core/random.ts';

/** Each round keeps this share of a row's summed squared gradients, so that the rates follow the recent rounds. */
const MEMORY = 0.9;
/** This floor under the summed squares keeps a row's first few samples from moving it far. */
const FLOOR = 0.002;

export class Descent {
  /** The caller sets the loss's slope for each output unit here, and then calls `back`. */
  readonly errors: Float64Array;
  readonly squares: Float64Array;
  rate = 0;
  readonly #network: Layers;

  constructor(network: Layers) {
    this.#network = network;
    this.errors = new Float64Array(network.units.length);
    this.squares = new Float64Array(network.rowCount);
  }

  beginRound(rate: number): void {
    this.rate = rate;
    for (let row = 0; row < this.squares.length; row++) this.squares[row] *= MEMORY;
  }

  /** Does as `back` does, for a layer made by `multiply` and for its two factors. */
  backThroughProduct(product: Layer, one: Layer, gate: Layer): void {
    const { errors } = this;
    const { units } = this.#network;
    for (let unit = 0; unit < product.matrix.width; unit++) {
      const error = errors[product.first + unit];
      errors[product.first + unit] = 0;
      errors[one.first + unit] = error * (1 + units[gate.first + unit]);
      errors[gate.first + unit] = error * units[one.first + unit];
    }
    this.back(one);
    this.back(gate);
  }

  /** Moves a layer's weights against its errors, and passes them back. Call it for the outputs before their inputs. */
  back({ matrix, first, starts, values, sources, count }: Layer): void {
    const { errors, squares, rate } = this;
    const { weights } = this.#network;
    const { width } = matrix;
    let size = 0;
    let used = 0;
    // A unit that was switched off has no error, so its column is skipped.
    for (let column = 0; column < width; column++) {
      const error = errors[first + column];
      errors[first + column] = 0;
      columns[used] = column;
      slopes[used] = error;
      used += +(error !== 0);
      size += error * error;
    }
    size /= width;
    for (let input = 0; input < count && used > 0; input++) {
      const start = starts[input];
      const value = values[input];
      const row = matrix.firstRow + (((start - matrix.first) / width) | 0);
      squares[row] += value * value * size;
      const step = (rate * value) / Math.sqrt(squares[row] + FLOOR);
      let passed = 0;
      for (let index = 0; index < used; index++) {
        const at = (start + columns[index]) & 0xffffff;
        const slope = slopes[index];
        passed += slope * weights[at];
        weights[at] -= step * slope;
      }
      if (sources[input] !== FROM_POSITION) errors[sources[input]] += passed;
    }
  }
}

const columns = new Int32Array(256);
const slopes = new Float64Array(256);

/** Returns small random weights. A large matrix mostly holds rare facts, which should say nothing until learnt. */
export function firstWeights({ matrices, weightCount }: Layers, draw: Draw): Float64Array {
  const weights = new Float64Array(weightCount);
  for (const { first, rows, width } of matrices) {
    const spread = rows > 400 ? 0.01 : 0.1;
    for (let at = first; at < first + rows * width; at++) weights[at] = (spread * (draw(2001) - 1000)) / 1000;
  }
  return weights;
}
