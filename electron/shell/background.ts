import { setTimeout } from 'node:timers/promises';
import { app } from 'electron';
import type { DataFolder } from '../recovery/data-folder.ts';
import { faultOf } from '../recovery/faults.ts';
import type { AppState } from './app-state.ts';
import { logError } from './log.ts';

/** Long enough for the first screen to have the machine to itself. */
const LOOK_EVERY_MS = 2000;
/** While play goes on, the rest after a backup is this many times what it took, within these bounds. */
const REST = { times: 60, least: 20_000, most: 600_000 };
const LONGEST_QUIT_MS = 2000;

/** Checks and backs up the data in the background. */
export async function runBackupLoop(data: DataFolder): Promise<never> {
  let [restUntil, opening] = [0, 0];
  for (;;) {
    await setTimeout(LOOK_EVERY_MS);
    data.retryCheckpoint();
    const started = performance.now();
    const isNew = data.status.opening !== opening;
    try {
      if (!isNew && (started < restUntil || !data.needsMaintenance)) continue;
    } catch (error) {
      data.giveUp(faultOf(error));
    }
    ({ opening } = data.status);
    await data.maintain();
    const rest = Math.min(REST.most, Math.max(REST.least, REST.times * (performance.now() - started)));
    // The first change after a start is backed up at once, since an evening's play may be short.
    restUntil = isNew ? 0 : performance.now() + rest;
  }
}

/** Reviews old games in the background, once for each opening of the data. */
export async function runReviewLoop({ data, reviews }: AppState): Promise<never> {
  for (let swept = 0; ;) {
    await setTimeout(LOOK_EVERY_MS);
    const { opening } = data.status;
    if (opening === 0 || opening === swept) continue;
    // An error such as a full disk is only logged here. Play will run into it too, and report it.
    const isDone = await reviews.sweep().catch((error: unknown) => (logError(error), true));
    if (isDone) swept = opening;
  }
}

/** Quitting ends any data job, and waits for nothing longer than a moment. */
export function closeOnQuit(data: DataFolder): void {
  // The jobs end while the window closes, which makes quitting faster.
  app.once('before-quit', () => void data.stopJobs());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.race([data.close(), setTimeout(LONGEST_QUIT_MS)]).finally(() => app.exit());
  });
}
