import { once } from 'node:events';
import type { RunJob } from './jobs.ts';
import createWorker from './worker.ts?nodeWorker';

export const inWorker: RunJob = async (name, input) => {
  const [output] = await once(createWorker({ workerData: { name, input } }), 'message');
  return output;
};
