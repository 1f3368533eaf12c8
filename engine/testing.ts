import { readFileSync } from 'node:fs';
import { newRecord, replay } from './records/record.ts';

export function cases(name) {
  const text = readFileSync(new URL(`conformance/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A game after these steps, written as one comma-separated line. */
export function position(game, steps = '', changes = {}) {
  return replay({ ...newRecord(game, ['A', 'B'], 'test'), steps: steps ? steps.split(', ') : [], ...changes });
}

export function faultOf(body) {
  try {
    body();
  } catch (error) {
    if (error.fault) return error.fault;
    throw error;
  }
  throw new Error('Nothing was refused');
}

/** The size of a sample: the quick one in `npm test`, and the full one in `npm run test:long`. */
export const sized = (quick, full) => (process.env.TEST_SIZE === 'full' ? full : quick);
