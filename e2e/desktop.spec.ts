import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { LOCALES } from '../electron/locales/languages.ts';
import { link, signIn } from './player.ts';
import { expect, test, testAlone } from './test.ts';

const bounds = (app) => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

testAlone('the window remembers its place, and comes back if that screen is gone', async ({ app }) => {
  await app.open();
  const place = { x: 40, y: 50, width: 980, height: 660 };
  await app.inMain(({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0].setBounds(wanted), place);
  await expect.poll(() => bounds(app)).toEqual(place);
  await app.restart();
  await expect.poll(() => bounds(app)).toEqual(place);

  await app.close();
  new Sqlite(app.databaseFile)
    .exec(`UPDATE settings SET value = json_set(value, '$.bounds.x', 20000) WHERE name = 'window'`)
    .close();
  await app.open();
  const screenWidth = await app.inMain(({ screen }) => screen.getPrimaryDisplay().bounds.width);
  expect((await bounds(app)).x + place.width).toBeLessThanOrEqual(screenWidth);
});

test('a theme is kept, and the window starts in the page’s colour', async ({ app, page }) => {
  for (const theme of ['Dark', 'Light']) {
    await link(page, 'Settings').click();
    await page.getByRole('radio', { name: theme }).check();
    await expect
      .poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches))
      .toBe(theme === 'Dark');
    const token = await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--page'));
    page = await app.restart();
    const colour = await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBackgroundColor());
    expect(colour.toLowerCase()).toBe(token);
  }
});

/** Returns each menu's label with the labels of its items. */
const menus = (app) =>
  app.inMain(({ Menu }) =>
    Menu.getApplicationMenu().items.map(({ label, submenu }) => ({
      label,
      items: submenu.items.filter((item) => item.visible && item.label).map((item) => item.label),
    })),
  );

test('every menu item has a mnemonic of its own, in each language', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'macOS has no mnemonics.');
  await app.open();
  const known = { en: ['&File', '&Import a Game…'], 'zh-Hant': ['檔案(&F)', '匯入對局(&I)…'] };
  for (const language of LOCALES) {
    await app.call('settings.change', { language });
    const bar = await menus(app);
    if (language in known) expect([bar[0].label, bar[0].items[1]]).toEqual(known[language]);
    for (const labels of [bar.map(({ label }) => label), ...bar.map(({ items }) => items)]) {
      const keys = labels.flatMap((label) => /&(\p{L})/u.exec(label)?.[1].toUpperCase() ?? []);
      expect(new Set(keys).size, labels.join()).toBe(labels.length);
    }
  }
});

testAlone('for macOS the menu has the app and Window menus, and no mnemonics', async ({ app }) => {
  await app.open();
  const platform = (value) =>
    app.inMain((_, name) => void Object.defineProperty(process, 'platform', { value: name }), value);
  // Other systems can build the macOS menu but cannot install it, so the test keeps the menu to inspect.
  await app.inMain(({ Menu }) => {
    Menu.setApplicationMenu = (menu) => (Menu.getApplicationMenu = () => menu);
  });
  await platform('darwin');
  await app.call('settings.change', { language: 'en' });
  await platform(process.platform);
  const bar = await menus(app);
  expect(bar.map(({ label }) => label)).toEqual(['Hook & Dice', 'File', 'Edit', 'View', 'Window', 'Help']);
  expect(bar[0].items).toEqual(expect.arrayContaining(['Services', 'Hide Others', 'Quit Hook && Dice']));
  expect(bar[4].items).toEqual(['Minimise', 'Zoom', 'Bring All to Front']);
});

testAlone(
  'a right click offers editing in a field, Copy on selected text, and nothing elsewhere',
  async ({ app, page }) => {
    // Playwright cannot reach a native menu, so the test records each pop-up menu instead of showing it.
    await app.inMain(({ Menu }) => {
      globalThis.popups = [];
      Menu.prototype.popup = function () {
        globalThis.popups.push(this.items.filter((item) => item.id && item.enabled).map((item) => item.id));
      };
    });
    const popups = () => app.inMain(() => globalThis.popups);
    await page.mouse.click(2, 200, { button: 'right' });
    const field = page.getByLabel('Name');
    await field.fill('Mei');
    await field.selectText();
    await field.click({ button: 'right', position: { x: 20, y: 20 } });
    await expect.poll(popups).toEqual([expect.arrayContaining(['undo', 'cut', 'copy', 'delete', 'selectAll'])]);

    await link(page, 'Settings').click();
    const folder = page.getByText(app.dataFolder);
    await folder.selectText();
    await folder.click({ button: 'right', position: { x: 30, y: 14 } });
    await expect.poll(async () => (await popups()).slice(1)).toEqual([['copy']]);
  },
);

testAlone.describe(() => {
  // In a locale that is not installed, Chromium waits four seconds on a folder whose name is not ASCII.
  testAlone.use({ folderName: 'plain ' });

  testAlone('dates and weeks follow the system’s formats', async ({ app }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its formats from the environment.');
    for (const [env, time, weekday] of [
      [{ LANG: 'en_GB.UTF-8', LC_TIME: '' }, '13 Feb 2027, 20:15', 'Monday'],
      [{ LANG: 'en_US.UTF-8', LC_TIME: 'de_DE.UTF-8' }, '13 Feb 2027, 20:15', 'Monday'],
      [{ LANG: 'C', LC_TIME: '' }, 'Feb 13, 2027, 8:15 PM', 'Sunday'],
    ]) {
      const page = await app.open({ ...env, LC_ALL: '', TZ: 'UTC' });
      if (app.query('SELECT id FROM games').length === 0) {
        await signIn(page);
        const seats = [
          { kind: 'profile', profileId: 1 },
          { kind: 'guest', name: 'Ada' },
        ];
        await app.call('play.create', { game: 'hook', seats, drawSeating: false });
        app.change('UPDATE games SET played_at = ?', Date.parse('2027-02-13T20:15Z'));
      }
      await page.evaluate(() => (location.hash = '/history'));
      await expect(page.getByText(time)).toBeVisible();
      await page.evaluate(() => (location.hash = '/profiles/1'));
      await expect(page.locator('[aria-labelledby=month] th').first()).toHaveAccessibleName(weekday);
      await app.close();
    }
  });
});

testAlone(
  'a file can be saved and picked when the Documents folder is gone, and a backup is no game',
  async ({ app, page }) => {
    await signIn(page);
    await app.inMain(({ app: electronApp }) => {
      const { getPath } = electronApp;
      electronApp.getPath = (name) => getPath(name === 'documents' ? 'no such folder' : name);
    });
    const file = await app.willPick('all.db');
    expect(await app.call('files.backUp')).toBe(file);
    await app.menu('importRecord');
    await expect(page.getByText('This is a backup, not a game').first()).toBeVisible();
    const dropped = await page.evaluate(
      (bytes) =>
        window.bridge.call('files.importDropped', { files: [{ name: 'a.json', bytes: Uint8Array.from(bytes) }] }),
      [...readFileSync(file).subarray(0, 4096)],
    );
    expect(dropped.value.faults).toMatchObject([{ code: 'isBackup' }]);
  },
);
