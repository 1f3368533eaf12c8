import { Refusal } from '../../engine/core/refusal.ts';
import { en } from '../messages/en/index.ts';
import { translator, wordFault } from '../messages/translate.ts';

export const t = translator('en', en);

/** Spells out whatever a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One line on standard error, and exit status 1. A bug is not hidden. */
export function report(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  console.error(printable(wordFault(t, error.fault)));
  process.exitCode = 1;
}
