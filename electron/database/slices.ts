// Work on a very long game is written as a generator that yields wherever it can pause, so that the work never blocks
// the main process. An ordinary game is done before the first pause.
import { setImmediate } from 'node:timers/promises';
import type { TableGame } from '../../engine/core/game.ts';
import { applySteps, type ReplayObserver } from '../../engine/core/turns.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';

export type Sliced<Result> = Generator<void, Result>;

const SLICE_MS = 15;
/** Handling this many steps or rows takes only a few milliseconds. */
export const ITEMS_BETWEEN_PAUSES = 2000;

export async function inSlices<Result>(work: Sliced<Result>): Promise<Result> {
  for (let since = performance.now(); ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

/** Runs the work with no pauses. Use this inside a transaction, which cannot pause, or outside the main process. */
export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function* replaying(record: GameRecord, observer: ReplayObserver = {}): Sliced<TableGame> {
  const game = replay({ ...record, steps: [] }, observer);
  for (let start = 0; start < record.steps.length; start += ITEMS_BETWEEN_PAUSES) {
    applySteps(game, record.steps.slice(start, start + ITEMS_BETWEEN_PAUSES), observer);
    yield;
  }
  return game;
}

/** Reads all the rows of a query a page at a time. `pageAfter` is given the last row read so far. */
export function* allPages<Row>(pageAfter: (last: Row | undefined) => Row[]): Sliced<Row[]> {
  const rows: Row[] = [];
  for (let page; (page = pageAfter(rows.at(-1))).length > 0;) {
    rows.push(...page);
    yield;
  }
  return rows;
}
