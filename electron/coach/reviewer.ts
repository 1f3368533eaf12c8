import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { RunJob } from './jobs.ts';
import createWorker from './worker.ts?nodeWorker';

const working = new Set<Worker>();

export const inWorker: RunJob = async (name, input) => {
  const worker = createWorker({ workerData: { name, input } });
  working.add(worker.once('exit', () => working.delete(worker)));
  const [output] = await once(worker, 'message');
  return output;
};

/** For quitting: their jobs are never answered. */
export function stopWorkers(): void {
  for (const worker of working) void worker.terminate();
}
