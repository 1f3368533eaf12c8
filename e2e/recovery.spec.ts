// These tests crash the real app and damage its real files, to check that a player's data survives.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { backUpIfOwed, examine } from '../electron/recovery/backups.ts';
import { listBackups } from '../electron/recovery/paths.ts';
import { SeededRandom } from '../engine/core/random.ts';
import { sized } from '../engine/testing.ts';
import { atRest, button, CASINO, LAND, link, press, signIn, startGame } from './player.ts';
import { saveGame, sitDown } from './sit-down.ts';
import { expect, testAlone as test } from './test.ts';

const KILLS = sized(4, 40);

function tamper(app, sql) {
  new Sqlite(app.databaseFile).exec(sql).close();
}

/** Runs in the page: plays game after game, and reports each state as soon as it arrives. */
async function playForever(first) {
  const seats = ['minnow', 'heron'].map((opponent) => ({ kind: 'computer', name: opponent, opponent }));
  const call = async (...args) => (await window.bridge.call(...args)).value;
  for (let count = first; ; count++) {
    const gameId = await call('play.create', {
      game: ['land', 'casino', 'hook'][count % 3],
      seats,
      drawSeating: true,
    });
    for (let { state } = await call('play.open', { gameId }); state.next !== 'end';) {
      ({ state } = await call('play.act', { gameId, revision: state.revision, action: { kind: 'go' } }));
      console.log(JSON.stringify({ gameId, revision: state.revision }));
    }
  }
}

test(`nothing shown is lost to ${KILLS} kills at random moments`, async ({ app }) => {
  test.setTimeout(KILLS * 20_000);
  const draw = new SeededRandom('kills').draws('dice');
  const told = new Map();
  for (let kill = 0; kill < KILLS; kill++) {
    const page = await app.open();
    await expect(page.locator('h1')).toHaveText('Welcome to the table');
    const main = app.electron.process();
    let repliesLeft = 1 + draw(80);
    const delay = draw(10);
    page.on('console', (message) => {
      const { gameId, revision } = JSON.parse(message.text());
      told.set(gameId, revision);
      // The page plays on meanwhile, so the kill falls anywhere in a step.
      if (--repliesLeft === 0) setTimeout(() => app.kill(), delay);
    });
    page.evaluate(playForever, kill).catch(() => {});
    await once(main, 'close');
    app.electron = undefined;

    expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    for (const [gameId, revision] of told) expect(app.steps(gameId).length).toBeGreaterThanOrEqual(revision);
    const unbalanced = `SELECT * FROM accounts WHERE balance <>
      (SELECT total(amount) FROM ledger WHERE ledger.game_id = accounts.game_id AND ledger.seat = accounts.seat)`;
    expect(app.query(unbalanced)).toEqual([]);
    expect(
      app.query('SELECT * FROM games WHERE step_count <> (SELECT count(*) FROM steps WHERE game_id = id)'),
    ).toEqual([]);
  }
  expect(told.size).toBeGreaterThanOrEqual(KILLS);
});

const backups = (app) => listBackups(app.dataFolder).filter(({ kind }) => kind === 'automatic');
const TROUBLE = 'Your saved data cannot be used';

/** Saves an unfinished game for Mei, and makes a backup that holds it too. */
function saveAndBackUp(app) {
  saveGame(app, 'land');
  return backUpIfOwed(app.dataFolder, () => {});
}

test('a damaged database brings up the backups, and is kept when one is restored', async ({ app }) => {
  await saveAndBackUp(app);
  truncateSync(app.databaseFile, 10_000);
  writeFileSync(join(app.dataFolder, 'backups/automatic-000099-2030-01-01T00-00-00.000Z.db'), 'ruined');

  const page = await app.open();
  await expect(page.getByRole('alert')).toContainText('is damaged');
  await expect(page.getByText('1 other file is damaged')).toBeVisible();
  await button(page.getByRole('listitem').filter({ hasText: '1 profile, 1 game' }), /^Restore/).click();
  const notice = await page.getByText('The backup is restored').textContent();
  expect(statSync(notice.split('kept as ')[1]).size).toBe(10_000);
  await link(page, /^Continue Mei vs Crab/).click();
  expect((await atRest(page)).question).toContain('Mei');
});

test('a lost database is reported in the chosen language and theme', async ({ app }) => {
  await saveAndBackUp(app);
  await app.open();
  await app.call('settings.change', { language: 'zh-Hans', theme: 'dark' });
  await app.close();
  rmSync(app.databaseFile);
  await expect((await app.open()).locator('h1')).toHaveText('无法使用你的存档');
  expect(await app.inMain(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
});

test('damage that only the whole check finds stops the app once it is open', async ({ app }) => {
  await saveAndBackUp(app);
  const [{ rootpage }] = app.query(`SELECT rootpage FROM sqlite_schema WHERE name = 'faces'`);
  writeFileSync(app.databaseFile, readFileSync(app.databaseFile).fill(0xa5, (rootpage - 1) * 4096, rootpage * 4096));

  const page = await app.open();
  await expect(page.locator('h1')).toHaveText(TROUBLE);
  await button(page, 'Start afresh').click();
  await button(page.getByRole('dialog'), 'Start afresh').click();
  await signIn(page, 'Bo');
  expect(app.query('SELECT name FROM profiles')).toEqual([{ name: 'Bo' }]);
});

test('data that is older than a backup is not opened until the player has chosen', async ({ app, page }) => {
  await signIn(page);
  await app.close();
  const older = readFileSync(app.databaseFile);
  await startGame(await app.open(), LAND);
  await expect.poll(() => backups(app).some(({ file }) => examine(file).games === 1)).toBe(true);
  await app.close();
  writeFileSync(app.databaseFile, older);

  page = await app.open();
  await expect(page.locator('h1')).toHaveText('Your saved data is older than a backup');
  await expect(page.getByRole('listitem').first()).toContainText(/Newer than your data.*1 profile, 1 game/);
  await expect(page.locator('.live')).toContainText('1 profile, 0 games');
  await button(page, 'Go on with this data').press('Enter');
  await expect(page.locator('h1')).toContainText('Mei');
  await expect((await app.restart()).locator('h1')).toContainText('Mei');
  const kept = listBackups(app.dataFolder).filter(({ kind }) => kind === 'kept');
  expect(kept.map(({ file }) => examine(file).games).sort()).toEqual([0, 1]);
});

const CHANGED = 'Your saved data changed while the app had it open';

for (const isKilled of [false, true]) {
  test(`a copy renamed over the database loses no move${isKilled ? ', even to a kill' : ''}`, async ({ app }) => {
    test.skip(process.platform === 'win32', 'An open file cannot be replaced there.');
    let page = await sitDown(app, 'land', { speed: 'instant' });
    const copy = join(app.folder, 'synced.db');
    copyFileSync('electron/database/fixtures/version-3.db', copy);
    const { revision } = await press(page, 'n');
    // The app is suspended so that it cannot notice the replaced file before it is killed.
    if (isKilled) process.kill(app.pid, 'SIGSTOP');
    renameSync(copy, app.databaseFile);
    if (isKilled) {
      const closed = once(app.electron.process(), 'close');
      app.kill();
      await closed;
      page = await app.open();
    }

    await expect(page.locator('h1')).toHaveText(CHANGED);
    await button(page.getByRole('listitem').filter({ hasText: 'What the app held' }), /^Restore/).click();
    await link(page, /^Continue Mei vs Crab/).click();
    expect((await atRest(page)).revision).toBe(revision);
  });
}

test('a kill at any point of a restore leaves the data, or the offer of it', async ({ app }) => {
  test.setTimeout(KILLS * 20_000);
  await saveAndBackUp(app);
  await app.open();
  const [{ file }] = backups(app);
  const draw = new SeededRandom('restores').draws('dice');
  for (let kill = 0; kill < KILLS / 2; kill++) {
    // The app is killed after the restore has made a random number of changes in the data folder.
    let changesLeft = 1 + draw(25);
    const main = app.electron.process();
    const watcher = watch(app.dataFolder, () => --changesLeft === 0 && app.kill());
    const restoreForever = async (backup) => {
      for (;;) await window.bridge.call('data.restore', backup);
    };
    app.page.evaluate(restoreForever, { file }).catch(() => {});
    await once(main, 'close');
    watcher.close();

    const page = await app.open();
    if ((await page.locator('h1').textContent()) === TROUBLE)
      await button(page, /^Restore/)
        .first()
        .click();
    await link(page, /^Continue Mei vs Crab/).waitFor();
  }
  await expect.poll(() => readdirSync(app.dataFolder).filter((name) => name.includes('.partial'))).toEqual([]);
});

test('a database of version 1 is upgraded at the start, and plays on', async ({ app }) => {
  mkdirSync(app.dataFolder);
  copyFileSync('electron/database/fixtures/version-1-every-kind.db', app.databaseFile);
  const page = await app.open();
  await button(page, '4 more unfinished games').click();
  await link(page, /^Continue Mei vs Octopus/).click();
  await expect(button(page, 'Withdraw: Never two dice')).toBeVisible();
  expect((await atRest(page)).revision).toBeGreaterThanOrEqual(67);
});

test('a data folder that cannot be made is named, and the app can quit', async ({ app }) => {
  writeFileSync(app.dataFolder, 'a file in its place');
  const page = await app.open();
  await expect(page.getByRole('alert')).toContainText('data: This should be a folder');
  await Promise.all([once(app.electron.process(), 'exit'), page.evaluate(() => void window.bridge.call('app.quit'))]);
  app.electron = undefined;
});

test('a dead link for the backups is a warning, and play goes on', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Making a link takes a privilege there.');
  mkdirSync(app.dataFolder);
  writeFileSync(join(app.dataFolder, 'SingletonLock'), 'left by a copy of the folder');
  symlinkSync('nowhere', join(app.dataFolder, 'backups'));
  const page = await app.open();
  await expect(page.getByText('Automatic backups are failing')).toBeVisible();
  await signIn(page);
});

test('a failed write stops the game at its last saved step, until writing works again', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'It takes prlimit to refuse one process its writes.');
  const limitFileSize = (bytes) =>
    execFileSync('prlimit', [`--pid=${app.electron.process().pid}`, `--fsize=${bytes}:`]);
  const page = await sitDown(app, 'land', { speed: 'instant' });
  const before = await press(page, 'n');

  // The limit is below one frame of SQLite's write-ahead log, so a write fails even at the start of the log.
  limitFileSize(4096);
  await page.keyboard.press('y');
  for (const place of [page.getByRole('region', { name: /last saved step/ }), page.getByRole('log')])
    await expect(place).toContainText('Check that the disk has room');
  expect(app.steps()).toHaveLength(before.revision);
  await expect(page.locator('[data-seat="0"] .balance')).toHaveText('$99,800');

  limitFileSize('unlimited');
  await button(page, 'Try again').click();
  await expect(page.locator('#question')).toHaveText(before.question);
  await press(page, 'y');
  expect(app.steps()[before.revision]).toBe('buy yes');
  await expect.poll(() => readFileSync(join(app.dataFolder, 'logs/main.log'), 'utf8')).toContain('SqliteError');
});

test('a database from a newer version is refused by name, and left untouched', async ({ app }) => {
  saveGame(app, 'land');
  tamper(app, 'PRAGMA user_version = 99');
  const before = readFileSync(app.databaseFile);

  await expect((await app.open()).getByText('newer Hook & Dice (format version 99')).toBeVisible();
  await app.close();
  expect(readFileSync(app.databaseFile).equals(before)).toBe(true);
});

test('one damaged game does not hide the others', async ({ app }) => {
  saveGame(app, 'land');
  const page = await app.open();
  await startGame(page, CASINO);
  await link(page, 'Leave table').click();
  tamper(app, `UPDATE games SET setup = '{"prices": [1' WHERE game = 'casino'`);

  await link(page, /^Continue.*Casino/).click();
  await expect(page.getByText('Saved game 2 is damaged')).toBeVisible();
  await link(page, 'Home').click();
  await button(page, '1 more unfinished game').click();
  await link(page, /^Continue.*Land/).click();
  expect((await atRest(page)).next).toBe('choice');
});
