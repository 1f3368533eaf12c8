import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

type Stream = 'dice' | 'setup' | 'seating' | `seat-${number}`;

/** A Draw gives the next random whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

const WORDS_PER_HASH = 8;
const WORD_RANGE = 2 ** 32;

function hashWords(text: string): DataView {
  return new DataView(sha256(utf8ToBytes(text)).buffer);
}

/** The hash is shown in place of a seed while the seed must stay secret. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

// SeededRandom gives every random value of a game as a pure function of the seed, a stream and an index. Saved games
// depend on that function, so it must never change.
export class SeededRandom {
  readonly seed: string;
  /** One hash yields the values of eight consecutive indices, so each stream's latest hash is cached. */
  readonly #latest = new Map<Stream, { block: number; words: DataView }>();

  constructor(seed: string) {
    this.seed = seed;
  }

  below(stream: Stream, index: number, bound: number): number {
    // A word beyond the last whole multiple of the bound would favour small values, so such a word is drawn again.
    const fairRange = WORD_RANGE - (WORD_RANGE % bound);
    let word = this.#word(stream, index);
    for (let retry = 1; word >= fairRange; retry++) {
      word = hashWords(`${this.seed}/${stream}/${index}/${retry}`).getUint32(0);
    }
    return word % bound;
  }

  die(index: number): number {
    return this.below('dice', index, 6) + 1;
  }

  draws(stream: Stream, firstIndex = 0): Draw {
    let index = firstIndex;
    return (bound) => this.below(stream, index++, bound);
  }

  #word(stream: Stream, index: number): number {
    const block = Math.floor(index / WORDS_PER_HASH);
    let latest = this.#latest.get(stream);
    if (latest?.block !== block) {
      latest = { block, words: hashWords(`${this.seed}/${stream}/${block}`) };
      this.#latest.set(stream, latest);
    }
    return latest.words.getUint32((index % WORDS_PER_HASH) * 4);
  }
}

/** This is the Fisher–Yates shuffle, which makes every order equally likely. */
export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
