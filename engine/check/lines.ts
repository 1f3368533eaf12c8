// This file splits a program's output into numbered lines, and limits how far ahead they are read, to bound memory.

export interface Line {
  /** Lines are numbered from 1. */
  number: number;
  /** The text does not include the LF or CRLF that ends the line. */
  text: string;
  /** `ended` is false for a last line that has no line end. */
  ended: boolean;
}

/** A line is cut off after this many characters, so that endless output cannot fill the memory. */
const LONGEST_LINE = 10_000;
/** The check gives up on a program that prints this many lines with no move of the game among them. */
export const MOST_LINES_AHEAD = 10_000;

export function* linesOf(chunks: Iterable<string>): Generator<Line> {
  let number = 1;
  let start = '';
  for (const chunk of chunks) {
    const pieces = chunk.split('\n');
    const last = pieces.pop();
    for (const piece of pieces) {
      const text = (start + piece).slice(0, LONGEST_LINE);
      yield { number: number++, text: text.endsWith('\r') ? text.slice(0, -1) : text, ended: true };
      start = '';
    }
    start = (start + last).slice(0, LONGEST_LINE);
  }
  if (start) yield { number, text: start, ended: false };
}

/** A Lookahead lets its user peek at a sequence, and reads from the source only as far as the user has peeked. */
export class Lookahead<T> {
  readonly #source: Iterator<T>;
  readonly #ahead: T[] = [];

  constructor(source: Iterable<T>) {
    this.#source = source[Symbol.iterator]();
  }

  /** Returns undefined for an index past the end of the sequence or past `MOST_LINES_AHEAD`. */
  peek(index = 0): T | undefined {
    while (this.#ahead.length <= index && index < MOST_LINES_AHEAD) {
      const next = this.#source.next();
      if (next.done) break;
      this.#ahead.push(next.value);
    }
    return this.#ahead[index];
  }

  first(count: number): T[] {
    this.peek(Math.min(count, MOST_LINES_AHEAD) - 1);
    return this.#ahead.slice(0, count);
  }

  take(count: number): T[] {
    this.peek(count - 1);
    return this.#ahead.splice(0, count);
  }

  findIndex(test: (value: T) => boolean, from = 0): number {
    for (let index = from, value; (value = this.peek(index)); index++) if (test(value)) return index;
    return -1;
  }
}
