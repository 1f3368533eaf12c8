import { constants, setPriority } from 'node:os';
import type { Fault } from '../../engine/core/refusal.ts';
import type { JobProgress } from '../contract/index.ts';
import { faultOf } from './faults.ts';
import { DATA_JOBS, type DataJobName } from './jobs.ts';

export type DataJobMessage = { progress: JobProgress } | { output: unknown } | { fault: Fault; stack?: string };

const tell = (message: DataJobMessage): void => process.parentPort.postMessage(message);

process.parentPort.once('message', async ({ data }) => {
  const { name, input } = data as { name: DataJobName; input: never };
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Setting the priority fails if the app was started with an even lower one, which is then kept.
  }
  try {
    tell({ output: await DATA_JOBS[name](input, (progress) => tell({ progress })) });
  } catch (error) {
    tell({ fault: faultOf(error), stack: (error as Error).stack });
  }
});
