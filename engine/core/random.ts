import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

type Stream = 'dice' | 'setup' | 'seating' | `seat-${number}`;

/** Gives the next whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

const WORDS_PER_HASH = 8;
const WORD_RANGE = 2 ** 32;

function hashWords(text: string): DataView {
  return new DataView(sha256(utf8ToBytes(text)).buffer);
}

/** What is shown of a seed while it must stay secret. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/**
 * Every random value of a game, as a pure function of its seed, a stream and an index.
 * Saved games depend on this function: it must never change.
 */
export class SeededRandom {
  readonly seed: string;
  /** One hash serves eight indices, so each stream's latest is kept. */
  readonly #latest = new Map<Stream, { block: number; words: DataView }>();

  constructor(seed: string) {
    this.seed = seed;
  }

  below(stream: Stream, index: number, bound: number): number {
    // Words past the last whole multiple of the bound would favour small values.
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

/** Fisher and Yates's shuffle: every order is equally likely. */
export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
