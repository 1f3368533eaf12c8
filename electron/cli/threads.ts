import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** A thread must load the engine and warm it up, so a command that is over sooner than this starts none. */
const ALONE_MS = 300;
/** This many jobs a thread may be under way or waiting their turn, so that one slow job holds up no other thread. */
const AHEAD = 16;

/** The worker is TypeScript beside the source, and JavaScript beside the bundle. */
const WORKER = new URL(`worker${extname(import.meta.url)}`, import.meta.url);

/** A task's `run` is also listed under its name in worker.ts. Its input and output must survive being cloned. */
export interface Task<Input, Output> {
  name: string;
  run(input: Input): Output;
}

function mostThreads(): number {
  const asked = Number(process.env.HOOK_AND_DICE_THREADS);
  return Number.isInteger(asked) && asked > 0 ? asked : availableParallelism();
}

interface Job<Input, Output> {
  input: Input;
  finish(output: Output): void;
}

/** Starts a thread only when all the others are busy. An error in one is a bug, and ends the process as uncaught. */
class Pool<Input, Output> {
  readonly #name: string;
  readonly #size: number;
  readonly #waiting: Job<Input, Output>[] = [];
  readonly #threads: { worker: Worker; jobs: Job<Input, Output>[] }[] = [];

  constructor(name: string, size: number) {
    this.#name = name;
    this.#size = size;
  }

  run(input: Input): Promise<Output> {
    return new Promise((finish) => {
      this.#waiting.push({ input, finish });
      if (this.#threads.length < this.#size && this.#threads.every(({ jobs }) => jobs.length > 0)) this.#addThread();
      this.#handOut();
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }

  #addThread(): void {
    const worker = new Worker(WORKER, { workerData: this.#name });
    const jobs: Job<Input, Output>[] = [];
    worker.on('message', (output: Output) => {
      jobs.shift()?.finish(output);
      this.#handOut();
    });
    this.#threads.push({ worker, jobs });
  }

  /** Each thread holds a second job, so that it does not idle while the main thread answers. */
  #handOut(): void {
    for (const held of [0, 1]) {
      for (const { worker, jobs } of this.#threads) {
        const job = jobs.length === held && this.#waiting.shift();
        if (!job) continue;
        jobs.push(job);
        worker.postMessage(job.input);
      }
    }
  }
}

/** Runs the task on each input, on all cores if that takes long, and hands the outputs to `take` in the inputs' order. */
export async function runInOrder<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  take: (output: Output) => void | Promise<void>,
): Promise<void> {
  const size = mostThreads();
  const pool = new Pool<Input, Output>(task.name, size);
  const turns: Promise<void>[] = [];
  let [done, spent] = [0, 0];
  try {
    for await (const input of inputs) {
      if (size === 1 || spent < ALONE_MS) {
        const start = performance.now();
        const output = task.run(input);
        // The first job is not counted, because it pays for loading what the others will find ready.
        if (done++ > 0) spent += performance.now() - start;
        await take(output);
        continue;
      }
      const turn = Promise.all([pool.run(input), turns.at(-1)]).then(([output]) => take(output));
      // A failure is thrown below, when its turn is awaited.
      turn.catch(() => {});
      if (turns.push(turn) > AHEAD * size) await turns.shift();
    }
    await turns.at(-1);
  } finally {
    await pool.close();
  }
}
