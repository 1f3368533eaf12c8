import { expect, test } from 'vitest';
import { longGame } from '../../build/bench/casino/long-game.ts';
import { faultOf } from '../../engine/testing.ts';
import { loadGame, loadingGame } from '../database/load-game.ts';
import { start } from '../recovery/testing.ts';
import { importRecord } from './import.ts';

const NEWCOMERS = {
  player: { name: 'Guest', profileId: null, computer: null },
  expert: { name: 'Octopus', profileId: null, computer: 'octopus' },
};

test.each([
  [300, false],
  [9000, true],
])('a game of %i steps is copied, undone and discarded whole, by a job: %s', async (steps, isByJob) => {
  const data = await start();
  const tasks = new Set();
  data.onStatus = () => tasks.add(data.status.work?.task);
  const record = longGame({ steps });
  const { id } = importRecord(data.db, record);
  const copy = await data.rewrite({ name: 'playOnFrom', args: [id, steps, NEWCOMERS] });
  expect(loadGame(data.db, copy).record.steps).toEqual(record.steps);
  const undone = await data.rewrite({ name: 'undo', args: [copy] });
  const left = loadGame(data.db, undone).record.steps;
  expect([left.length < steps, left]).toEqual([true, record.steps.slice(0, left.length)]);
  await data.rewrite({ name: 'discardGame', args: [undone] });
  expect([tasks.has('rewriting'), faultOf(() => loadGame(data.db, undone)).code]).toEqual([isByJob, 'noGame']);
  expect([...loadingGame(data.db, id)].length > 10).toBe(isByJob);
});
