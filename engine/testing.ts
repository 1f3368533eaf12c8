import { readFileSync } from 'node:fs';
import { newRecord, replay } from './records/record.ts';

export function cases(name) {
  const text = readFileSync(new URL(`conformance/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Returns a game for two after the given steps, which are written in one string with commas between them. */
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

/** Picks a sample's size: `quick` in `npm test`, and `full` in `npm run test:long`. */
export const sized = (quick, full) => (process.env.TEST_SIZE === 'full' ? full : quick);
