import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cases } from '../engine/testing.ts';
import { atStep, button, press, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, testAlone as test } from './test.ts';

/** Launches the app on the same data, from the test's folder, and gives the exit code and signal. */
function launchAgain(app, ...files) {
  const args = [process.cwd(), `--user-data-dir=${app.dataFolder}`, '--no-sandbox', ...files];
  return once(spawn(process.env.ELECTRON_EXEC_PATH, args, { cwd: app.folder, stdio: 'ignore' }), 'exit');
}

test('a second launch brings back the first window', async ({ app, page }) => {
  const isVisible = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()));
  await expect(page.locator('h1')).toBeVisible();
  await expect.poll(isVisible).toEqual([true]);
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());

  expect(await launchAgain(app)).toEqual([0, null]);
  await expect.poll(isVisible).toEqual([true]);
});

for (const way of ['Try again', 'Start afresh']) {
  test(`an app that gets its folder late, by ${way}, is the one that a second launch finds`, async ({ app }) => {
    writeFileSync(app.dataFolder, 'a file in its place');
    const page = await app.open();
    rmSync(app.dataFolder);
    await button(page, way).click();
    if (way === 'Start afresh') await button(page.getByRole('dialog'), way).click();
    await signIn(page);
    expect(await launchAgain(app)).toEqual([0, null]);
  });
}

test('records given to a launch are imported, by this app or by the one that is running', async ({ app }) => {
  const [one, many] = ['one.json', 'many.jsonl'].map((name) => join(app.folder, name));
  const lines = cases('casino').map(({ record }) => JSON.stringify(record));
  writeFileSync(one, lines[1]);
  writeFileSync(many, lines.join('\n'));
  Object.defineProperty(app, 'arguments', { value: [...app.arguments, one] });
  const page = await app.open();
  await atStep(page, 1);

  await launchAgain(app, 'many.jsonl');
  await expect(page.getByText('8 games were imported. 1 game had been imported before.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'History' }).getByRole('link')).toHaveCount(9);
});

test('an argument that names no file is reported, and the app opens', async ({ app }) => {
  Object.defineProperty(app, 'arguments', { value: [...app.arguments, 'file:///100%.json', 'file:///a%2Fb.json'] });
  const page = await app.open();
  await expect(page.getByText(/100%\.json.*There is no such file/)).toBeVisible();
  await signIn(page);
});

test('the app opens without a temporary folder', async ({ app }) => {
  await signIn(await app.open({ TMPDIR: join(app.folder, 'nowhere') }));
});

test('with no data folder and no temporary one, the app says so and ends', async ({ app }) => {
  writeFileSync(app.dataFolder, 'a file in its place');
  const nowhere = join(app.folder, 'nowhere');
  const child = spawn(process.env.ELECTRON_EXEC_PATH, [...app.arguments, '--no-sandbox', '--lang=en-US'], {
    env: { ...process.env, TMPDIR: nowhere, TEMP: nowhere, TMP: nowhere },
  });
  const [said, ending] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(ending).toEqual([1, null]);
  expect(said).toMatch(/cannot start\n.*\n.*data: This should be a folder.*\n.*nowhere: There is no such file/);
});

test('a terminal that has closed does not fill the log', async ({ app, page }) => {
  const { stdout, stderr } = app.electron.process();
  for (const stream of [stdout, stderr]) stream.destroy();
  const log = join(app.dataFolder, 'logs/main.log');
  for (const word of ['first', 'second']) {
    await app.inMain((_, message) => void Promise.reject(new Error(message)), word);
    await expect.poll(() => (existsSync(log) ? readFileSync(log, 'utf8') : '')).toContain(word);
  }
  await signIn(page);
  expect(readFileSync(log, 'utf8')).not.toContain('EPIPE');
});

test('a crashed page reloads into the same game, and the Help menu opens the log of it', async ({ app }) => {
  const page = await sitDown(app, 'land', { speed: 'instant' });
  const { question } = await press(page, 'n');

  // Playwright loses the page when it crashes, so the test inspects the window from the main process.
  await app.inMain(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
  });
  const onScreen = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.querySelector('#question')?.textContent`,
      ),
    );
  await expect.poll(onScreen).toBe(question);

  const opened = await app.inMain(
    ({ shell, Menu }) =>
      new Promise((resolve) => {
        // The test machine has no editor to open the log in, so the test only captures the log's path.
        shell.openPath = resolve;
        Menu.getApplicationMenu().getMenuItemById('openLog').click();
      }),
  );
  expect(readFileSync(opened, 'utf8')).toContain('The page crashed');
});
