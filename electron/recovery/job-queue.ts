import pLimit from 'p-limit';
import type { JobProgress } from '../contract/index.ts';
import type { DataJobInput, DataJobName, DataJobOutput, RunDataJob } from './jobs.ts';

export type Run = <Name extends DataJobName>(name: Name, input: DataJobInput<Name>) => Promise<DataJobOutput<Name>>;

/** Jobs run one at a time. A job that the player asked for aborts the background jobs instead of waiting. */
export class DataJobQueue {
  readonly #runDataJob: RunDataJob;
  readonly #foreground = new AbortController();
  #background = new AbortController();
  readonly #inTurn = pLimit(1);
  #lastInForeground?: Promise<unknown>;

  constructor(runDataJob: RunDataJob) {
    this.#runDataJob = runDataJob;
  }

  inBackground<T>(job: (run: Run) => Promise<T>): Promise<T> {
    const { signal } = this.#background;
    return this.#inTurn(() => job((name, input) => this.#runDataJob(name, input, { signal })));
  }

  /** `report` is called with no argument when the job has ended. */
  inForeground<T>(job: (run: Run) => Promise<T>, report: (progress?: JobProgress) => void): Promise<T> {
    const { signal } = this.#foreground;
    this.#background.abort();
    if (!signal.aborted) this.#background = new AbortController();
    const result = this.#inTurn(async () => {
      report({ stage: 'working' });
      try {
        return await job((name, input) => this.#runDataJob(name, input, { signal, report }));
      } finally {
        report();
      }
    });
    this.#lastInForeground = result.catch(() => undefined);
    return result;
  }

  /** All jobs are aborted, but only the player's own is waited for, so that it can remove its unfinished files. */
  async stop(): Promise<void> {
    this.#foreground.abort();
    this.#background.abort();
    await this.#lastInForeground;
  }
}
