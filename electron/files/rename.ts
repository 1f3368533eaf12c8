import { renameSync } from 'node:fs';

/** What Windows answers while another program has either file open. Elsewhere an open file can be renamed. */
const HELD_OPEN = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : [];
const PAUSE_MS = 50;
const TRIES = 40;

/**
 * Waits up to two seconds for a file that is held open, as a virus scanner holds each new one.
 * One that stays open, as in Excel, fails with EBUSY, so that the message blames the other program.
 */
export function renameWithRetry(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const failure = error as NodeJS.ErrnoException;
      if (!HELD_OPEN.includes(failure.code ?? '')) throw error;
      if (tries === TRIES) throw Object.assign(failure, { code: 'EBUSY' });
      // The only way to sleep in synchronous code.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
