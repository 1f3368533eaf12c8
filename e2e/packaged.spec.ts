// The app as it is shipped. Its fuses keep Playwright out of the main process, so this goes in by the page alone.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { listPackage } from '@electron/asar';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import { SANDBOX_FLAGS } from '../build/runtime.ts';
import { cases } from '../engine/testing.ts';
import { expect, test } from './app.ts';
import { CASINO, link, playOn, setSpeed, signIn, startGame } from './player.ts';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const PROGRAM = {
  linux: `release/linux${arch}-unpacked/hook-and-dice`,
  win32: `release/win${arch}-unpacked/hook-and-dice.exe`,
  darwin: `release/mac${arch}/hook-and-dice.app/Contents/MacOS/hook-and-dice`,
}[process.platform];
const RESOURCES = join(dirname(PROGRAM), process.platform === 'darwin' ? '../Resources' : 'resources');

async function debuggerAddress(child) {
  for await (const line of createInterface(child.stderr)) {
    if (line.startsWith('DevTools listening on ')) return line.split(' ').at(-1);
  }
  throw new Error('The packaged app did not start');
}

test('a game is played and saved in the packaged app', async ({ app }) => {
  const flags = [`--user-data-dir=${app.dataFolder}`, '--remote-debugging-port=0', ...SANDBOX_FLAGS];
  const child = spawn(PROGRAM, flags, { env: { ...process.env, LANGUAGE: 'en_US' } });
  try {
    const [context] = (await chromium.connectOverCDP(await debuggerAddress(child))).contexts();
    child.stderr.resume();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await signIn(page, 'Zoë');
    await startGame(page, CASINO);
    await setSpeed(page, 'Instant');
    await playOn(page);
    expect(app.query('SELECT game, played FROM totals')).toEqual([{ game: 'casino', played: 1 }]);
    // The review runs in a worker, which must load from the archive too.
    await link(page, 'Review').click();
    await expect(page.getByRole('heading', { name: 'Luck and skill' })).toBeVisible();
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});

test('its fuses are set', async () => {
  expect(await getCurrentFuseWire(PROGRAM)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
  });
});

test('it carries only the bundles, one SQLite binary and the licences, in under 15 MB', () => {
  const files = listPackage(join(RESOURCES, 'app.asar')).map((file) => file.replaceAll('\\', '/'));
  expect(files.filter((file) => !/^\/(package.json|out|node_modules($|\/better-sqlite3))/.test(file))).toEqual([]);
  expect(files.filter((file) => /\.(ts|vue|map|c|cpp|hpp)$/.test(file))).toEqual([]);
  expect(files.filter((file) => file.endsWith('.node'))).toHaveLength(1);

  const sizes = readdirSync(RESOURCES, { recursive: true }).map((file) => statSync(join(RESOURCES, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(15_000_000);
  const licences = readFileSync(join(RESOURCES, 'THIRD-PARTY-LICENSES.md'), 'utf8');
  for (const name of ['inter', 'fraunces', 'zod', 'uplot', 'pinia', 'better-sqlite3'])
    expect(licences).toMatch(new RegExp(`^## .*${name}`, 'm'));
});

test('the bundled command replays a record', ({ app }) => {
  const { record, expect: result } = cases('land')[0];
  const file = join(app.folder, 'game.json');
  writeFileSync(file, JSON.stringify(record));
  expect(JSON.parse(spawnSync(process.execPath, ['out/hook-and-dice.js', 'replay', file]).stdout)).toMatchObject(
    result,
  );
});
