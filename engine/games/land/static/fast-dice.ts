import { SeededRandom } from '../../../core/random.ts';

const FAIR_RANGE = 2 ** 30 - (2 ** 30 % 6);

// FastDice throws seeded, unbiased dice for simulations, with Marsaglia's xorshift128. It is many times quicker than a
// real game's dice, but it is predictable, so no real game uses it.
export class FastDice {
  readonly #state: Int32Array;

  constructor(seed: string) {
    const draw = new SeededRandom(seed).draws('dice');
    this.#state = Int32Array.from({ length: 4 }, () => 1 + draw(2 ** 31 - 1));
  }

  throw(): number {
    let bits = this.#next();
    while (bits >= FAIR_RANGE) bits = this.#next();
    return (bits % 6) + 1;
  }

  /** Returns only thirty random bits, because V8 handles integers of that size fastest. */
  #next(): number {
    const state = this.#state;
    const mixed = state[0] ^ (state[0] << 11);
    state[0] = state[1];
    state[1] = state[2];
    state[2] = state[3];
    state[3] ^= (state[3] >>> 19) ^ mixed ^ (mixed >>> 8);
    return state[3] >>> 2;
  }
}
