import { once } from 'node:events';
import { Refusal } from '../../engine/core/refusal.ts';
import messages from '../locales/messages/en.json' with { type: 'json' };
import { FIGURES } from '../locales/figures.ts';
import { translator, formatFault } from '../locales/translate.ts';

/** Escapes the control characters that a terminal would obey instead of showing. The escapes are also valid in JSON. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Output is printed in pieces of about this many characters, so that a long game is never held in memory. */
export const PIECE = 2 ** 16;

/** This finds what `printable` would escape, line ends apart. One search of a long text is quicker than one a line. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Prints text with its control characters escaped. Waiting for a slow reader keeps a long text out of memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text.replace(UNPRINTABLE, printable))) await once(process.stdout, 'drain');
}

/** Transcripts must match the programming assignment's, which answer a wrong number of players on standard output. */
export function withAssignmentError<T>(body: () => T): T {
  try {
    return body();
  } catch (error) {
    const line = error instanceof Refusal && error.fault.params.assignmentSays;
    if (line) console.log(line);
    throw error;
  }
}

export const t = translator({ locale: 'en', messages: messages as never, figures: FIGURES });

/** Reports a refusal on standard error, with exit status 1. Any other error is a bug, and is thrown again. */
export function report(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  console.error(printable(formatFault(t, error.fault)));
  process.exitCode = 1;
}

/** By the shell's convention, the exit status after a signal is 128 plus the signal's number. */
const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Turns Ctrl-C and the like into an ordinary exit, so that the handlers of `exit` run. */
export function exitOnSignals(): void {
  for (const [signal, status] of Object.entries(EXIT_STATUS)) process.on(signal, () => process.exit(status));
}
