import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { changeSettings } from '../database/settings.ts';
import { newPlayer } from '../testing.ts';
import { liveFile } from './paths.ts';
import { appearanceOf, rememberAppearance } from './preferences.ts';
import { start } from './testing.ts';

const CHOSEN = { language: 'zh-Hant', theme: 'dark' };

async function withBackup(settings) {
  const data = await start();
  changeSettings(data.db, settings);
  newPlayer(data.db);
  await data.maintain();
  return data;
}

test.each([
  ['lost', (file) => fs.rmSync(file)],
  ['damaged', (file) => fs.writeFileSync(file, 'milk, eggs')],
])('a choice made since the last backup outlives a %s database, and a fresh start', async (_, harm) => {
  const first = await withBackup({ language: 'en' });
  changeSettings(first.db, CHOSEN);
  rememberAppearance(first.path, first.db);
  await first.close();
  harm(liveFile(first.path));
  const data = await start(first.path);
  expect([data.status.opening, appearanceOf(data.preferences)]).toEqual([0, CHOSEN]);
  await data.startAfresh();
  expect(appearanceOf(data.db)).toEqual(CHOSEN);
});

test('data that an earlier version lost gets the choice in its newest backup', async () => {
  const first = await withBackup(CHOSEN);
  await first.close();
  fs.rmSync(liveFile(first.path));
  expect(appearanceOf((await start(first.path)).preferences)).toEqual(CHOSEN);
});

test('the choice outlives the whole folder, while the app runs', async () => {
  const data = await withBackup(CHOSEN);
  data.giveUp({ code: 'dataDamaged', params: {} });
  await data.close();
  fs.rmSync(data.path, { recursive: true });
  expect(appearanceOf(data.preferences)).toEqual(CHOSEN);
});
