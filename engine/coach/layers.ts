// A layer adds up one row of weights for each input that is not zero. Most inputs are facts that are either true or
// false, and most hidden units are switched off, so the cost follows the few that are on and not the size of the table.

/** A Matrix is a block of a network's weights, with `width` weights for each of its possible inputs. */
export interface Matrix {
  first: number;
  firstRow: number;
  rows: number;
  width: number;
}

const BLOCK = 8;
const MOST_INPUTS = 512;
const MOST_UNITS = 2048;
/** Taking this from a unit of zero gives it the sign of one that is switched off. */
const JUST_OFF = 1e-9;
/** This is the source of an input that describes the position, as opposed to one that comes from a hidden unit. */
export const FROM_POSITION = -1;

/** Layers hands out the matrices and layers of one network, and holds the weights and the values of the units. */
export class Layers {
  weights: Float64Array = new Float64Array(0);
  readonly units = new Float64Array(MOST_UNITS);
  /** The high half of a unit has its sign, which can be read with no branch. */
  readonly halves = new Int32Array(this.units.buffer);
  readonly matrices: Matrix[] = [];
  weightCount = 0;
  rowCount = 0;
  #unitCount = 0;

  matrix(rows: number, outputs: number): Matrix {
    const matrix = {
      first: this.weightCount,
      firstRow: this.rowCount,
      rows,
      width: BLOCK * Math.ceil(outputs / BLOCK),
    };
    this.matrices.push(matrix);
    this.weightCount += rows * matrix.width;
    this.rowCount += rows;
    return matrix;
  }

  /** Several layers may share one matrix, so that what is learnt in one part of a position holds in the others. */
  layer(matrix: Matrix): Layer {
    const layer = new Layer(this, matrix, this.#unitCount);
    this.#unitCount += matrix.width;
    return layer;
  }

  use(weights: Float64Array): this {
    if (weights.length !== this.weightCount)
      throw new Error(`${weights.length} weights do not fit a network of ${this.weightCount}`);
    this.weights = weights;
    return this;
  }
}

export class Layer {
  readonly matrix: Matrix;
  /** `first` is the index of this layer's first output among the network's units. */
  readonly first: number;
  /** Each input has the index of its first weight, a value, and the unit that it came from, which training needs. */
  readonly starts = new Int32Array(MOST_INPUTS);
  readonly values = new Float64Array(MOST_INPUTS);
  readonly sources = new Int32Array(MOST_INPUTS);
  count = 0;
  readonly #network: Layers;

  constructor(network: Layers, matrix: Matrix, first: number) {
    this.#network = network;
    this.matrix = matrix;
    this.first = first;
  }

  clear(): void {
    this.count = 0;
  }

  add(row: number, value = 1): void {
    const at = this.count++;
    this.starts[at] = this.matrix.first + row * this.matrix.width;
    this.values[at] = value;
    this.sources[at] = FROM_POSITION;
  }

  /** Takes another layer's positive outputs as inputs, in the rows that begin at `firstRow`. */
  addUnits(hidden: Layer, firstRow: number): void {
    const { starts, values, sources, matrix } = this;
    const { units, halves } = this.#network;
    const end = hidden.first + hidden.matrix.width;
    let at = this.count;
    for (let unit = hidden.first, start = matrix.first + firstRow * matrix.width; unit < end; unit++) {
      // Every unit is written and only a positive one is kept, because a branch here would often be mispredicted.
      starts[at] = start;
      values[at] = units[unit];
      sources[at] = unit;
      at += 1 + (halves[2 * unit + 1] >> 31);
      start += matrix.width;
    }
    this.count = at;
  }

  /** Works out two layers, and makes each unit their product. A unit is switched off unless both factors are positive. */
  multiply(one: Layer, gate: Layer): void {
    const { units } = this.#network;
    one.sum();
    gate.sum();
    for (let unit = 0; unit < this.matrix.width; unit++) {
      // The gate is centred on 1, so that an untrained one lets the other factor through.
      const opening = 1 + units[gate.first + unit];
      units[this.first + unit] = 0.5 * units[one.first + unit] * (opening + Math.abs(opening)) - JUST_OFF;
    }
  }

  /** Works out a layer whose only inputs are a hidden layer's units and a constant, which has the last row. */
  follow(hidden: Layer): void {
    this.count = 0;
    this.addUnits(hidden, 0);
    this.add(hidden.matrix.width);
    this.sum();
  }

  sum(): void {
    const { starts, values, count, first } = this;
    const { weights, units } = this.#network;
    const { width } = this.matrix;
    // Eight sums at a time stay in the processor's registers. The mask spares V8 its checks for overflow.
    for (let column = 0; column < width; column += BLOCK) {
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0; // prettier-ignore
      for (let input = 0; input < count; input++) {
        const at = (starts[input] + column) & 0xffffff;
        const value = values[input];
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
        e += value * weights[at + 4];
        f += value * weights[at + 5];
        g += value * weights[at + 6];
        h += value * weights[at + 7];
      }
      const to = (first + column) & 0xffffff;
      units[to] = a;
      units[to + 1] = b;
      units[to + 2] = c;
      units[to + 3] = d;
      units[to + 4] = e;
      units[to + 5] = f;
      units[to + 6] = g;
      units[to + 7] = h;
    }
  }
}
