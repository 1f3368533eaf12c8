// What the machine can do to a player's data, done to the real app and real files.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Chance } from '../engine/chance.ts';
import { expect, test } from './app.ts';
import { atRest, button, CASINO, LAND, link, press, setSpeed, signIn, startGame } from './player.ts';

const KILLS = Number(process.env.KILLS ?? 10);

function tamper(app, sql) {
  new Sqlite(app.databaseFile).exec(sql).close();
}

/** Runs in the page: plays game after game, and reports each state as soon as it arrives. */
async function playForever(first) {
  const seats = ['minnow', 'heron'].map((opponent) => ({ kind: 'computer', name: opponent, opponent }));
  const call = async (...args) => (await window.bridge.call(...args)).value;
  for (let count = first; ; count++) {
    const gameId = await call('match.create', {
      game: ['land', 'casino', 'hook'][count % 3],
      seats,
      drawSeating: true,
    });
    for (let { state } = await call('match.open', { gameId }); state.next !== 'end';) {
      ({ state } = await call('match.act', { gameId, revision: state.revision, action: { kind: 'go' } }));
      console.log(JSON.stringify({ gameId, revision: state.revision }));
    }
  }
}

test(`nothing shown is lost to ${KILLS} kills at random moments`, async ({ app }) => {
  test.setTimeout(KILLS * 20_000);
  const draw = new Chance('kills').draws('dice');
  const told = new Map();
  for (let kill = 0; kill < KILLS; kill++) {
    const page = await app.open();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const main = app.electron.process();
    const pid = await app.electron.evaluate(() => process.pid);
    let repliesLeft = 1 + draw(80);
    const delay = draw(10);
    page.on('console', (message) => {
      const { gameId, revision } = JSON.parse(message.text());
      told.set(gameId, revision);
      // The page plays on meanwhile, so the kill falls anywhere in a step.
      if (--repliesLeft === 0) setTimeout(() => process.kill(pid, 'SIGKILL'), delay);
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

test('a damaged database is kept, and the last backup is offered', async ({ app, page }) => {
  await signIn(page);
  await startGame(page, LAND);
  await app.close();
  truncateSync(app.databaseFile, 10_000);

  const reopened = await app.open();
  await expect(reopened.getByRole('dialog')).toContainText('Your saved data is damaged');
  expect(statSync(await reopened.locator('.path').textContent()).size).toBe(10_000);
  await button(reopened, 'Restore the backup').click();
  await link(reopened, /^Continue Mei vs Crab/).click();
  expect((await atRest(reopened)).question).toContain('Mei');
});

test('a failed write stops the game at its last saved step, until writing works again', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'It takes prlimit to refuse one process its writes.');
  const limitFileSize = (bytes) =>
    execFileSync('prlimit', [`--pid=${app.electron.process().pid}`, `--fsize=${bytes}:`]);
  await signIn(page);
  await startGame(page, LAND);
  await setSpeed(page, 'Instant');
  const before = await press(page, 'n');

  limitFileSize(statSync(`${app.databaseFile}-wal`).size);
  await page.keyboard.press('y');
  await expect(page.getByRole('alert')).toContainText('Check that the disk has room');
  expect(app.steps()).toHaveLength(before.revision);
  await expect(page.locator('[data-seat="0"] .balance')).toHaveText('$99,800');

  limitFileSize('unlimited');
  await button(page, 'Try again').click();
  await expect(page.locator('#question')).toHaveText(before.question);
  await press(page, 'y');
  expect(app.steps()[before.revision]).toBe('buy yes');
  await expect.poll(() => readFileSync(join(app.dataFolder, 'logs/main.log'), 'utf8')).toContain('SqliteError');
});

test('a database from a newer version is refused by name, and left untouched', async ({ app, page }) => {
  await signIn(page);
  await app.close();
  tamper(app, 'PRAGMA user_version = 99');
  const before = readFileSync(app.databaseFile);

  await expect((await app.open()).getByText('newer Hook & Dice (format version 99')).toBeVisible();
  await app.close();
  expect(readFileSync(app.databaseFile).equals(before)).toBe(true);
});

test('one damaged game does not hide the others', async ({ app, page }) => {
  await signIn(page);
  for (const game of [LAND, CASINO]) {
    await startGame(page, game);
    await link(page, 'Leave table').click();
  }
  tamper(app, `UPDATE games SET setup = '{"prices": [1' WHERE game = 'casino'`);

  await link(page, /^Continue.*Casino/).click();
  await expect(page.getByText('Saved game 2 is damaged')).toBeVisible();
  await link(page, 'Home').click();
  await link(page, /^Continue.*Land/).click();
  expect((await atRest(page)).next).toBe('choice');
});

test('a second launch brings back the first window', async ({ app, page }) => {
  const isVisible = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()));
  await expect(page.locator('h1')).toBeVisible();
  await expect.poll(isVisible).toEqual([true]);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());

  const second = spawn(process.env.ELECTRON_EXEC_PATH, [...app.arguments, '--no-sandbox'], { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(isVisible).toEqual([true]);
});

test('a crashed page reloads into the same game, and the Help menu opens the log of it', async ({ app, page }) => {
  await signIn(page);
  await startGame(page, LAND);
  await setSpeed(page, 'Instant');
  const { question } = await press(page, 'n');

  // Playwright's handle on the page dies with it, so the main process does the looking.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
  });
  const onScreen = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.querySelector('#question')?.textContent`,
      ),
    );
  await expect.poll(onScreen).toBe(question);

  const opened = await app.electron.evaluate(
    ({ shell, Menu }) =>
      new Promise((resolve) => {
        // The test machine has no editor to open it in.
        shell.openPath = resolve;
        Menu.getApplicationMenu().getMenuItemById('openLog').click();
      }),
  );
  expect(readFileSync(opened, 'utf8')).toContain('The page crashed');
});
