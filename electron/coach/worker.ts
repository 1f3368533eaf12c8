// Runs in a worker thread, so that a review never holds up the main process.
import { parentPort, workerData } from 'node:worker_threads';
import { review } from '../../engine/coach/review.ts';
import type { GameRecord } from '../../engine/core/record.ts';

parentPort?.postMessage((workerData as GameRecord[]).map(review));
