// The entry of the process that does one chore.
import { constants, setPriority } from 'node:os';
import type { Fault } from '../../engine/core/refusal.ts';
import type { Progress } from '../contract/recovery.ts';
import { faultOf } from './faults.ts';
import { CHORES, type ChoreName } from './jobs.ts';

export type ChoreMessage = { progress: Progress } | { output: unknown } | { fault: Fault; stack?: string };

const tell = (message: ChoreMessage): void => process.parentPort.postMessage(message);

process.parentPort.once('message', async ({ data }) => {
  const { name, input } = data as { name: ChoreName; input: never };
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The app itself was started with less.
  }
  try {
    tell({ output: await CHORES[name](input, (progress) => tell({ progress })) });
  } catch (error) {
    tell({ fault: faultOf(error), stack: (error as Error).stack });
  }
});
