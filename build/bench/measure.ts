import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Setting `GAMES=N` in the environment overrides the usual number of games. */
export const gamesOr = (usual: number): number => Number(process.env.GAMES ?? usual);

/** Training never uses this seed, so the benchmarks measure games that the networks have not seen. */
export const SEED = process.env.SEED ?? 'measure';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function rootMeanSquare(values: number[]): number {
  return Math.hypot(...values) / Math.sqrt(values.length);
}

export function milliseconds(body: () => unknown): number {
  const start = performance.now();
  body();
  return performance.now() - start;
}

/** Returns each subject's median. The subjects take turns, so that a busy machine affects them all alike. */
export async function interleaved(rounds: number, subjects: (() => number | Promise<number>)[]): Promise<number[]> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await subject());
  }
  return samples.map(median);
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function report(what: string, value: number, unit = ''): void {
  console.log(`  ${what.padEnd(58)} ${figure.format(value).padStart(11)} ${unit}`);
}

export function compare(what: string, value: number, baseline: number, unit: string, target: string): void {
  report(what, value, `${unit} against ${figure.format(baseline)}: ${(value / baseline).toFixed(2)} times (${target})`);
}

const scratch: string[] = [];
process.once('exit', () => scratch.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hook-and-dice-bench-'));
  scratch.push(folder);
  return folder;
}
