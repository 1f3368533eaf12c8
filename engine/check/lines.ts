// A program's output as numbered lines, read with a bounded look ahead.

export interface Line {
  /** Counted from 1. */
  number: number;
  /** Without its LF or CRLF. */
  text: string;
  /** False if the output stops without a line end. */
  ended: boolean;
}

/** The rest of a longer line is dropped. */
const LONGEST_LINE = 10_000;
/** A program that prints this many lines with no move of the game among them is no longer followed. */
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

/** Reads a sequence only as far as it is looked at. */
export class Lookahead<T> {
  readonly #source: Iterator<T>;
  readonly #ahead: T[] = [];

  constructor(source: Iterable<T>) {
    this.#source = source[Symbol.iterator]();
  }

  /** Nothing past the end, or past `MOST_LINES_AHEAD`. */
  peek(index = 0): T | undefined {
    while (this.#ahead.length <= index && index < MOST_LINES_AHEAD) {
      const next = this.#source.next();
      if (next.done) break;
      this.#ahead.push(next.value);
    }
    return this.#ahead[index];
  }

  /** The next so many, which stay to be taken. */
  first(count: number): T[] {
    this.peek(Math.min(count, MOST_LINES_AHEAD) - 1);
    return this.#ahead.slice(0, count);
  }

  take(count: number): T[] {
    this.peek(count - 1);
    return this.#ahead.splice(0, count);
  }

  /** The index of the first that passes the test, or -1. */
  findIndex(test: (value: T) => boolean, from = 0): number {
    for (let index = from, value; (value = this.peek(index)); index++) if (test(value)) return index;
    return -1;
  }
}
