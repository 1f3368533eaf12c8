import Sqlite from 'better-sqlite3';
import { expect, test } from './app.ts';
import { link } from './player.ts';

const bounds = (app) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the window remembers its place, and comes back if that screen is gone', async ({ app }) => {
  await app.open();
  const place = { x: 40, y: 50, width: 980, height: 660 };
  await app.electron.evaluate(({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0].setBounds(wanted), place);
  await expect.poll(() => bounds(app)).toEqual(place);
  await app.restart();
  await expect.poll(() => bounds(app)).toEqual(place);

  await app.close();
  new Sqlite(app.databaseFile)
    .exec(`UPDATE settings SET value = json_set(value, '$.bounds.x', 20000) WHERE name = 'window'`)
    .close();
  await app.open();
  const screenWidth = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds.width);
  expect((await bounds(app)).x + place.width).toBeLessThanOrEqual(screenWidth);
});

for (const theme of ['Light', 'Dark']) {
  test(`the ${theme} theme is kept, and the window starts in the page’s colour`, async ({ app, page }) => {
    await link(page, 'Settings').click();
    await page.getByRole('radio', { name: theme }).check();
    await expect
      .poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches))
      .toBe(theme === 'Dark');
    const token = await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--page'));
    await app.restart();
    const colour = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getBackgroundColor(),
    );
    expect(colour.toLowerCase()).toBe(token);
  });
}
