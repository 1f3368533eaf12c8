// These tests run the bundled `hook-and-dice` command, as npm installs it.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { COMMANDS } from '../build/package/app-arguments.ts';
import { cases } from '../engine/testing.ts';
import { withSpawnedApp } from './spawned.ts';
import { expect, testAlone as test } from './test.ts';

const LAUNCHER = resolve('out/hook-and-dice.js');
const { record, expect: result } = cases('land')[0];

const type = (cwd, ...args) => spawnSync(process.execPath, [LAUNCHER, ...args], { cwd, encoding: 'utf8' });

test.beforeEach(({ app }) => writeFileSync(join(app.folder, 'game.json'), JSON.stringify(record)));

test('it replays a record', ({ app }) => {
  expect(JSON.parse(type(app.folder, 'replay', 'game.json').stdout)).toMatchObject(result);
});

test('it knows every command that the help lists', ({ app }) => {
  const listed = type(app.folder, '--help').stdout.split('Commands:')[1];
  expect(listed.match(/(?<=^ {2})\w+/gm)).toEqual(COMMANDS);
});

test('it checks a program, whose own arguments are not taken for files or flags', ({ app }) => {
  const program = resolve('engine/games/hook/check/fixtures/program.mjs');
  const result = type(app.folder, 'check', 'hook', '--json', '--', process.execPath, program, 'game.json', '--help');
  expect(JSON.parse(result.stdout)).toMatchObject({ rules: true, text: true });
});

test('a mistyped command or file name is refused in one line', ({ app }) => {
  expect(type(app.folder, 'replya', 'game.json')).toMatchObject({
    status: 1,
    stderr: "error: unknown command 'replya'\n",
  });
  expect(type(app.folder, 'gmae.json')).toMatchObject({ status: 1, stderr: 'error: gmae.json: no such file\n' });
});

test('a record’s name and Chromium’s flags open the app, in the folder where they were typed', async ({ app }) => {
  const args = [LAUNCHER, '--disable-gpu', 'game.json', '--user-data-dir=data'];
  await withSpawnedApp(process.execPath, args, { cwd: app.folder }, (page) => page.locator('h1').waitFor());
  expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});
