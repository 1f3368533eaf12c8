import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { writeRecord } from '../../engine/records/record.ts';
import { sized } from '../../engine/testing.ts';
import { scratchFolder } from '../testing.ts';
import { PLAY_GAMES } from './arena.ts';
import { REVIEW } from './review.ts';
import { runInOrder } from './threads.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The clock is made to race, so that all jobs but the first two go to threads. */
async function onThreads(task, inputs) {
  vi.stubEnv('HOOK_AND_DICE_THREADS', '2');
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const sent = vi.spyOn(Worker.prototype, 'postMessage');
  const outputs = [];
  await runInOrder(task, inputs, (output) => void outputs.push(output));
  expect([sent.mock.calls.length, new Set(sent.mock.contexts).size]).toEqual([inputs.length - 2, 2]);
  return outputs;
}

test('games played on threads come back in order, though the first batch is the slowest', async () => {
  const contest = { game: 'land', bots: ['steady', 'random'], seed: '1', keepsRecords: true };
  const batches = Array.from({ length: 50 }, (_, at) => ({ ...contest, first: at, end: at + (at === 2 ? 60 : 1) }));
  const recordsOf = (played) => played.map(({ records }) => records);
  expect(recordsOf(await onThreads(PLAY_GAMES, batches))).toEqual(recordsOf(batches.map(PLAY_GAMES.run)));
});

test('reviews and refusals from threads are those of one thread', async () => {
  const inputs = Array.from({ length: sized(5, 60) }, (_, at) => {
    const game = sized(['casino'], ['casino', 'land', 'angler', 'quayside']).at(at % sized(1, 4));
    const { record } = playBotGame(game, ['random', 'random'], `${at}`);
    const steps = at === 3 ? ['nonsense'] : record.steps.slice(0, sized(30, 300));
    return { place: `file:${at}`, record: { ...record, steps }, json: at % 3 === 1 };
  });
  const outputs = await onThreads(REVIEW, inputs);
  expect(outputs).toEqual(inputs.map(REVIEW.run));
  expect(outputs[3]).toMatchObject({ fault: { file: 'file:3' } });
});

// util-linux's `script` gives the command a terminal.
test.skipIf(process.platform !== 'linux')('a terminal sees the progress of a review, and its file does not', () => {
  const cwd = scratchFolder();
  const { record } = playBotGame('land', ['steady', 'steady'], '1');
  writeFileSync(join(cwd, 'games.jsonl'), writeRecord(record, true).repeat(6));
  const env = { ...process.env, NODE: process.execPath, CLI: resolve('electron/cli/main.ts') };
  const command = '"$NODE" "$CLI" review games.jsonl > reviews.txt';
  const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], { cwd, env, encoding: 'utf8' });
  expect(stdout).toMatch(/\[#+\.*\] \d\/6/);
  expect(stdout.endsWith('\x1b[2K')).toBe(true);
  expect(readFileSync(join(cwd, 'reviews.txt'), 'utf8')).not.toContain('\r');
});
