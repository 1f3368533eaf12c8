import { app, utilityProcess } from 'electron';
import { Refusal } from '../../engine/core/refusal.ts';
import type { DataJobMessage } from '../recovery/job-process.ts';
import entry from '../recovery/job-process.ts?modulePath';
import type { RunDataJob } from '../recovery/jobs.ts';
import { logError } from './log.ts';

/** A process and not a thread, since nothing can stop a thread that is inside SQLite. */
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
  throw new Refusal(ending.fault.code, ending.fault.params, ending.fault.file);
};
