import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newPlayer, scratchFolder } from '../testing.ts';
import { liveFile } from './paths.ts';
import { names, start } from './testing.ts';

test.skipIf(process.platform === 'win32').each([
  ['its own path', (folder) => folder],
  ['a link to its folder', (folder, spare) => (fs.symlinkSync(folder, join(spare, 'link')), join(spare, 'link'))],
  ['a link to its file', (folder, spare) => (fs.symlinkSync(liveFile(folder), liveFile(spare)), spare)],
])('a database that is open cannot be opened or replaced through %s', async (_, spell) => {
  const first = await start();
  newPlayer(first.db);
  const second = await start(spell(first.path, scratchFolder()));
  expect(second.status.trouble.code).toBe('dataOpenElsewhere');
  await expect(second.startAfresh()).rejects.toThrow('dataOpenElsewhere');
  await first.close();
  await second.open();
  expect(names(second)).toEqual(['Mei']);
});

test.each([
  ['holds junk', (file) => fs.writeFileSync(file, 'junk')],
  ['is a folder', fs.mkdirSync],
])('a lock file that %s is replaced', async (_, make) => {
  const folder = scratchFolder();
  make(`${liveFile(folder)}.lock`);
  expect((await start(folder)).status.trouble).toBeUndefined();
});
