import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { scratchFile } from '../testing.ts';
import { writeWhole } from './write.ts';

// Only Windows refuses to rename over a file that is open.
const onWindows = test.runIf(process.platform === 'win32');

onWindows('a file that is held open for a moment is replaced once it is let go', async () => {
  const file = scratchFile('ledger.csv', 'old');
  const holdBriefly = `
    const { parentPort, workerData } = require('node:worker_threads');
    const fs = require('node:fs');
    const held = fs.openSync(workerData);
    parentPort.postMessage('held');
    setTimeout(() => fs.closeSync(held), 300);`;
  await once(new Worker(holdBriefly, { eval: true, workerData: file }), 'message');
  writeWhole(file, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
});

onWindows('a file that stays open is said to be in use, and is left whole', () => {
  const file = scratchFile('ledger.csv', 'old');
  const held = openSync(file);
  const fault = faultOf(() => writeWhole(file, 'new'));
  closeSync(held);
  expect(fault).toMatchObject({ code: 'inUse', file });
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(dirname(file))).toEqual(['ledger.csv']);
});
