import { Refusal } from '../../engine/core/refusal.ts';
import { messages as en } from '../locales/en/index.ts';
import { translator, formatFault } from '../locales/translate.ts';
import { printable } from './output.ts';

export const t = translator('en', en);

/** One line on standard error, and exit status 1. Any other error is a bug, and is thrown. */
export function report(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  console.error(printable(formatFault(t, error.fault)));
  process.exitCode = 1;
}
