import { button, link } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, testAlone } from './test.ts';

/** Makes the main process answer the call named `failing` with an error, until `failCall` is run again. */
function failCall({ ipcMain }, failing) {
  const answer = (globalThis.realAnswer ??= ipcMain._invokeHandlers.get('call'));
  const fault = { code: 'unexpected', params: { detail: 'Gremlin' } };
  ipcMain._invokeHandlers.set('call', (event, name, payload) =>
    name === failing ? { fault } : answer(event, name, payload),
  );
}

testAlone('a query that fails says so on its screen and in a notice, and can be tried again', async ({ app }) => {
  const page = await sitDown(app, 'angler');
  const failure = page.locator('[data-query-failure]');
  async function recover() {
    await expect(failure).toContainText('Gremlin');
    await expect(page.getByText('Gremlin')).toHaveCount(2);
    await expect(page.getByText('Working out')).toHaveCount(0);
    await app.inMain(failCall, undefined);
    await button(failure, 'Try again').click();
    await expect(failure).toHaveCount(0);
  }

  await app.inMain(failCall, 'review.game');
  await app.playOut();
  await recover();

  await app.inMain(failCall, 'review.game');
  await link(page, /^Review/).click();
  await page.locator('footer').waitFor();
  await recover();
  await expect(page.locator('[data-reviewed]')).toBeVisible();

  await app.inMain(failCall, 'games.history');
  await page.evaluate(() => (location.hash = '/history'));
  await link(page, 'History').waitFor();
  await recover();
  await expect(page.locator('[data-game]')).toHaveCount(1);
});
