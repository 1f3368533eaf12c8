import { Refusal } from '../../engine/refusal.ts';
import { en } from '../messages/en/index.ts';
import { translator, wordFault } from '../messages/translate.ts';

export const t = translator('en', en);

/** One line on standard error, and exit status 1. A bug is not hidden. */
export function report(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  console.error(wordFault(t, error.fault).replace(/[\r\n]+/g, ' '));
  process.exitCode = 1;
}
