// Training goes in rounds. While the main thread learns from one round's games, the other cores play the next round's,
// and it joins them when it is done. Each game has its own seed, so the result is the same on any number of cores.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import { SeededRandom, type Draw } from '../../engine/core/random.ts';

const CHECKPOINTS = '.cache/training';
const SAVE_EVERY_MS = 30_000;

export interface Course<Lesson = unknown> {
  rounds: number;
  gamesPerRound: number;
  /** These arrays hold all that learning changes, so that a checkpoint can restore it. The first is the weights. */
  state: Float64Array[];
  /** `done` is the share of the rounds that are over. */
  playGame(weights: Float64Array, done: number, draw: Draw): Lesson[];
  /** Learns from the latest round's lessons and those of the round before, and returns their mean error. */
  learn(latest: Lesson[], earlier: Lesson[], done: number, draw: Draw): number;
  /** Returns the contents of the file of weights. */
  finish(): string | Uint8Array;
}

interface Round {
  name: string;
  round: number;
  weights: Float64Array;
  /** Each thread adds 1 to this shared counter to claim a game. */
  claimed: Int32Array;
}

interface Checkpoint {
  round: number;
  state: Float64Array[];
  latest: unknown[];
  earlier: unknown[];
}

type Played = [game: number, lessons: unknown[]][];

export const drawsFor = (seed: string): Draw => new SeededRandom(`training ${seed}`).draws('setup');

function playShare(course: Course, { name, round, weights, claimed }: Round): Played {
  const played: Played = [];
  for (let game; (game = Atomics.add(claimed, 0, 1)) < course.gamesPerRound;)
    played.push([game, course.playGame(weights, round / course.rounds, drawsFor(`${name} ${round} ${game}`))]);
  return played;
}

/** A worker thread calls this to play its share of each round. */
export function assist(course: Course): void {
  const port = parentPort as MessagePort;
  port.on('message', (round: Round) => port.postMessage(playShare(course, round)));
}

function save(file: string, checkpoint: Checkpoint): void {
  mkdirSync(CHECKPOINTS, { recursive: true });
  writeFileSync(`${file}.new`, serialize(checkpoint));
  renameSync(`${file}.new`, file);
}

/** Runs a course, from its checkpoint if it was stopped before. Each worker runs `entry`, which must call `assist`. */
export async function runCourse(name: string, course: Course, entry: URL): Promise<string | Uint8Array> {
  const { rounds, state } = course;
  const file = `${CHECKPOINTS}/${name}`;
  const start: Checkpoint = existsSync(file)
    ? deserialize(readFileSync(file))
    : { round: 0, state, latest: [], earlier: [] };
  state.forEach((array, index) => array.set(start.state[index]));
  const workers = Array.from({ length: availableParallelism() - 1 }, () => new Worker(entry, { workerData: name }));
  const weights = new Float64Array(new SharedArrayBuffer(state[0].byteLength));
  const began = performance.now();
  let { latest, earlier } = start;

  try {
    for (let round = start.round, saved = began; round < rounds; round++) {
      weights.set(state[0]);
      const work: Round = { name, round, weights, claimed: new Int32Array(new SharedArrayBuffer(4)) };
      const replies = workers.map(async (worker) => {
        worker.postMessage(work);
        return (await once(worker, 'message'))[0] as Played;
      });
      const error = course.learn(latest, earlier, round / rounds, drawsFor(`${name} ${round}`));
      const played = [playShare(course, work), ...(await Promise.all(replies))].flat();
      [earlier, latest] = [latest, played.sort(([a], [b]) => a - b).flatMap(([, lessons]) => lessons)];

      if (performance.now() - saved < SAVE_EVERY_MS) continue;
      save(file, { round: round + 1, state, latest, earlier });
      saved = performance.now();
      const minutes = (((saved - began) / (round + 1 - start.round)) * (rounds - round - 1)) / 60_000;
      console.log(
        `${name}: round ${round + 1} of ${rounds}, ${(100 * error).toFixed(2)} points from its targets, ` +
          `about ${Math.ceil(minutes)} min to go`,
      );
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const result = course.finish();
  rmSync(file, { force: true });
  return result;
}
