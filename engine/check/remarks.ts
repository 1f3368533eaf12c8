import { MOST_LINES_AHEAD } from './lines.ts';

/** A remark about the `rules` or the `text` is called a finding, and fails the program. A `note` does not fail it. */
export type Level = 'rules' | 'text' | 'note';

export interface Remark {
  level: Level;
  /** Remarks with the same topic have the same cause, so only the first of them is shown. */
  topic: string;
  line: number;
  message: string;
  /** `causes` holds the topics of other faults that would explain this one. If one is found, only it is shown. */
  causes?: readonly string[];
}

export type Counted<T> = T & { times: number };

/** This collection keeps the first remark on each topic, and only counts the later ones. */
export class Remarks<T extends Remark = Remark> {
  readonly #first = new Map<string, Counted<T>>();

  add(remark: T & { times?: number }): void {
    const key = `${remark.level} ${remark.topic} ${remark.causes ?? ''}`;
    const { times = 1 } = remark;
    const first = this.#first.get(key);
    if (first) first.times += times;
    else this.#first.set(key, { ...remark, times });
  }

  list(): Counted<T>[] {
    return [...this.#first.values()];
  }
}

const LONGEST_QUOTE = 200;
const LONGEST_SLIP = 12;

// Quotes a line for a message. Invisible characters, such as a byte-order mark, are spelled out, because two different
// lines would otherwise look the same.
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/[\u200b-\u200d\u2060\ufeff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}"`;
}

export function describeLine(text: string | undefined): string {
  if (text === undefined) return 'the end of the output';
  return text === '' ? 'a blank line' : quoted(text);
}

/** Returns a sentence that locates a small difference between two lines, since a small one is easy to overlook. */
function slipIn(expected: string, found: string): string {
  const shorter = Math.min(expected.length, found.length);
  let start = 0;
  let end = 0;
  while (start < shorter && expected[start] === found[start]) start++;
  while (start + end < shorter && expected.at(-1 - end) === found.at(-1 - end)) end++;
  const [wanted, given] = [expected, found].map((text) => text.slice(start, text.length - end));
  if (start + end === 0 || Math.max(wanted.length, given.length) > LONGEST_SLIP) return '';
  if (given === '') return ` ${quoted(wanted)} is missing at column ${start + 1}.`;
  return ` ${quoted(given)} at column ${start + 1} should ${wanted === '' ? 'not be there' : `be ${quoted(wanted)}`}.`;
}

export function formatDifference(expected: string | undefined, found: string | undefined): string {
  return `Expected ${describeLine(expected)}, but got ${describeLine(found)}.${slipIn(expected ?? '', found ?? '')}`;
}

export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Makes the remark for a program that prints `MOST_LINES_AHEAD` lines without the one that the game waits for. */
export function lostAt(line: number, awaited: string): Remark {
  const lines = formatCount(MOST_LINES_AHEAD, 'line');
  const message = `Expected ${awaited}, but the ${lines} from here have none, so the game could not be followed.`;
  return { level: 'rules', topic: 'lost', line, message };
}
