// This file runs in a worker thread, so that a review never holds up the main process.
import { parentPort } from 'node:worker_threads';
import { JOBS, type JobName } from './review-jobs.ts';

parentPort?.on('message', ({ name, input }: { name: JobName; input: never }) => {
  parentPort?.postMessage(JOBS[name](input));
});
