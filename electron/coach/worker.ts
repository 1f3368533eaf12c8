// Runs in a worker thread, so that a review never holds up the main process.
import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type JobName } from './jobs.ts';

const { name, input } = workerData as { name: JobName; input: never };
parentPort?.postMessage(JOBS[name](input));
