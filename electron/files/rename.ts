import { renameSync } from 'node:fs';

/** Only Windows refuses a rename, with these codes, while another program has either file open. */
const HELD_OPEN = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : [];
const PAUSE_MS = 50;
const TRIES = 40;

// Retries a rename for up to two seconds, because a virus scanner briefly holds each new file open. If the file stays
// open, as in Excel, the rename fails with EBUSY, so that the message blames the other program.
export function renameWithRetry(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const failure = error as NodeJS.ErrnoException;
      if (!HELD_OPEN.includes(failure.code ?? '')) throw error;
      if (tries === TRIES) throw Object.assign(failure, { code: 'EBUSY' });
      // `Atomics.wait` is the only way to sleep in synchronous code.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
