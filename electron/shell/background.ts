import { setTimeout } from 'node:timers/promises';
import { app, utilityProcess } from 'electron';
import { Refusal } from '../../engine/core/refusal.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import { faultOf } from '../recovery/faults.ts';
import type { DataJobMessage } from '../recovery/job-process.ts';
import entry from '../recovery/job-process.ts?modulePath';
import type { RunDataJob } from '../recovery/jobs.ts';
import type { AppState } from './app-state.ts';
import { logError } from './log.ts';

/** The background loops wait this long before each pass, so that they do not slow the first screen. */
const LOOK_EVERY_MS = 2000;
/** The pause after a backup is `times` as long as the backup took, but between `least` and `most` milliseconds. */
const REST = { times: 60, least: 20_000, most: 600_000 };
const LONGEST_QUIT_MS = 2000;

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
    // There is no pause after the first check of newly opened data, so that even a short spell of play gets backed up.
    restUntil = isNew ? 0 : performance.now() + rest;
  }
}

/** Reviews old games in the background, once each time that a database is opened. */
export async function runReviewLoop({ data, reviews }: AppState): Promise<never> {
  for (let swept = 0; ;) {
    await setTimeout(LOOK_EVERY_MS);
    const { opening } = data.status;
    if (opening === 0 || opening === swept) continue;
    // An error such as a full disk is only logged here, because saving a move will meet the same error and report it.
    const isDone = await reviews.sweep().catch((error: unknown) => (logError(error), true));
    if (isDone) swept = opening;
  }
}

/** Quitting ends any data job, and waits at most LONGEST_QUIT_MS for the database to close. */
export function closeOnQuit(data: DataFolder): void {
  // The jobs are stopped early, while the window is still closing, which makes quitting faster.
  app.once('before-quit', () => void data.stopJobs());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.race([data.close(), setTimeout(LONGEST_QUIT_MS)]).finally(() => app.exit());
  });
}

/** A data job runs in a process and not a thread, because a thread cannot be stopped while it is inside SQLite. */
export const runDataJob: RunDataJob = async (name, input, { signal, report }) => {
  await app.whenReady();
  if (signal.aborted) throw new Refusal('interrupted');
  const child = utilityProcess.fork(entry, [], { stdio: 'ignore', serviceName: 'Hook & Dice data' });
  const stop = (): unknown => (child.pid ? child.kill() : child.once('spawn', stop));
  let ending: DataJobMessage = { fault: new Refusal('interrupted').fault };
  child.on('message', (message: DataJobMessage) => {
    if ('progress' in message) return report?.(message.progress);
    ending = message;
    stop();
  });
  signal.addEventListener('abort', stop);
  child.postMessage({ name, input });
  await new Promise((resolve) => child.once('exit', resolve));
  signal.removeEventListener('abort', stop);

  if ('output' in ending) return ending.output as never;
  if (ending.stack) logError(ending.stack);
  throw new Refusal(ending.fault);
};
