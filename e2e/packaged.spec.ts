// These tests run the packaged app. Its Electron fuses keep Playwright out of the main process, so they use the page.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { PACKAGED_COMMAND, PACKAGED_PROGRAM as PROGRAM } from '../build/package/unpacked.ts';
import { writePseudoLanguage } from '../build/setup/pseudo-language.ts';
import { sized } from '../engine/testing.ts';
import { CASINO, giveUp, link, playThrough, setSpeed, signIn, startGame } from './player.ts';
import { withSpawnedApp } from './spawned.ts';
import { expect, testAlone as test } from './test.ts';

const RESOURCES = join(dirname(PROGRAM), process.platform === 'darwin' ? '../Resources' : 'resources');

test('a game is played and saved in the packaged app, which ignores the pseudo-language', async ({ app }) => {
  // The command's script also takes the folder after a space. Windows's script would not stay to be waited for.
  const start =
    process.platform === 'win32'
      ? [PROGRAM, `--user-data-dir=${app.dataFolder}`]
      : [PACKAGED_COMMAND, '--user-data-dir', app.dataFolder];
  await withSpawnedApp(start[0], [...start.slice(1), writePseudoLanguage(app.folder)], {}, async (page) => {
    await signIn(page, 'Zoë');
    await startGame(page, CASINO);
    await setSpeed(page, 'Instant');
    const { next } = await playThrough(page, ({ revision }) => revision > sized(6, Infinity));
    if (next !== 'end') await giveUp(page);
    expect(app.query('SELECT game, played FROM totals')).toEqual([{ game: 'casino', played: 1 }]);
    // The review runs in a worker, which must load from the archive too.
    await link(page, /^Review/).click();
    await expect(page.getByRole('region', { name: 'Moves', exact: true })).toBeVisible();
  });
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

  // On macOS, Electron keeps its own licences and translations in the same folder.
  const own = readdirSync(RESOURCES, { recursive: true }).filter((file) => !/^LICENSES\.chromium|\.lproj/.test(file));
  const sizes = own.map((file) => statSync(join(RESOURCES, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(15_000_000);
  const licences = readFileSync(join(RESOURCES, 'THIRD-PARTY-LICENSES.md'), 'utf8');
  for (const name of ['inter', 'fraunces', 'zod', 'uplot', 'pinia', 'better-sqlite3'])
    expect(licences).toMatch(new RegExp(`^## .*${name}`, 'm'));
});
