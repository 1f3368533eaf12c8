// This is the thread that threads.ts starts. It runs one task on each input that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { PLAY_GAMES } from './arena.ts';
import { REVIEW } from './review.ts';

const task = [PLAY_GAMES, REVIEW].find(({ name }) => name === workerData);
if (!task) throw new Error(`There is no task called ${String(workerData)}.`);

parentPort?.on('message', (input) => parentPort?.postMessage(task.run(input as never)));
