import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { RunJob } from './review-jobs.ts';

/** An idle thread is kept this long for the next job, and is then ended to free its memory. */
const IDLE_MS = 1000;

export class Reviewer {
  readonly #createWorker: () => Worker;
  readonly #inTurn = pLimit(1);
  #worker?: Worker;
  #idleTimer?: NodeJS.Timeout;
  /** The latest job's output is cached, because the screen after a game asks for the same review several times. */
  #latest?: { request: string; output: never };

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
  }

  readonly run: RunJob = (name, input, signal) =>
    this.#inTurn(async () => {
      signal?.throwIfAborted();
      const request = JSON.stringify([name, input]);
      if (this.#latest?.request === request) return this.#latest.output;
      clearTimeout(this.#idleTimer);
      const worker = (this.#worker ??= this.#createWorker());
      try {
        worker.postMessage({ name, input });
        const [output] = await once(worker, 'message', { signal });
        this.#idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
        this.#latest = { request, output: output as never };
        return output;
      } catch (error) {
        // The thread is ended after a failure or an abort, so that the next job gets a new one.
        await this.stop();
        throw error;
      }
    });

  /** Ends the worker thread. The promise of a job that is under way never settles. */
  async stop(): Promise<void> {
    const worker = this.#worker;
    [this.#worker, this.#latest] = [undefined, undefined];
    await worker?.terminate();
  }
}
