import { sized } from '../engine/testing.ts';
import {
  atRest,
  button,
  CASINO,
  clickRun,
  gameCard,
  giveSeat,
  HOOK,
  LAND,
  link,
  playInOrder,
  pressMouseBack,
  signIn,
  startGame,
} from './player.ts';
import { expect, test, testAlone } from './test.ts';

test.beforeEach(({ page }) => signIn(page));

test('a triple click starts one game, and eight clicks flip eight cards', async ({ app, page }) => {
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  await link(page, HOOK).click();
  await playInOrder(page);
  await clickRun(page, button(page, 'Start game'), 3);
  await atRest(page);
  expect(app.query('SELECT id FROM games')).toHaveLength(1);

  await clickRun(page, button(page, /Flip a card/), 8);
  // The computer flips after each of the eight clicks, which makes 16 steps.
  expect((await atRest(page, 15)).revision).toBe(16);
});

testAlone('a game waits behind a dialog, in a hidden window, and when it is reopened paused', async ({ app, page }) => {
  const prepare = () => giveSeat(page, 1, 'Heron');
  await app.call('settings.change', { speed: 'fast', reduceMotion: true });
  await page.clock.install();
  await page.reload();
  await startGame(page, LAND, { prepare });
  const moves = page.locator('.log li');
  const expectToWait = async () => {
    // The clock runs until the current move ends, and then long enough for several more moves.
    await page.clock.runFor(1000);
    const shown = await moves.allTextContents();
    await page.clock.runFor(sized(2000, 10_000));
    expect(await moves.allTextContents()).toEqual(shown);
  };
  const expectToGoOn = () => expect.poll(() => app.steps(1).length).toBeGreaterThan(app.steps(1).length);

  await button(page, 'Details').click();
  await expectToWait();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('application')).toBeFocused();

  // Playwright keeps every page visible, so the test fakes the browser's report that the page is hidden.
  const setVisibility = (value) =>
    page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setVisibility('hidden');
  await expectToWait();
  await setVisibility('visible');
  await expectToGoOn();

  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'з', code: 'KeyP' });
  await expect(button(page.locator('.area'), 'Resume')).toBeVisible();
  await link(page, 'Leave table').click();
  await link(page, /^Continue/).click();
  await button(page.locator('.area'), 'Resume').waitFor();
  await expectToWait();
  await page.keyboard.press('Space');
  await expectToGoOn();
});

testAlone('the mouse’s Back button leaves the table, and a notice ends with its screen', async ({ page }) => {
  await link(page, 'Mei').click();
  await gameCard(page, LAND).click();
  await link(page.locator('main'), 'Play').click();
  await button(page, 'Start game').click();
  await atRest(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('o');
  await expect(button(page, 'Dismiss')).toBeVisible();
  await pressMouseBack(page);
  await expect(page.locator('h1')).toHaveText('What shall we play, Mei?');
  await expect(button(page, 'Dismiss')).toBeHidden();
});

test('Back returns to the same filter and place in a list', async ({ app, page }) => {
  const seats = [
    { kind: 'profile', profileId: 1 },
    { kind: 'guest', name: 'Ada' },
  ];
  for (const game of [...Array(25).fill('land'), 'casino'])
    await app.call('play.create', { game, seats, drawSeating: false });
  const games = page.getByRole('list', { name: 'History' }).getByRole('link');

  for (const [screen, goBack] of [
    ['History', () => pressMouseBack(page)],
    ['Mei', () => link(page, 'All games').click()],
  ]) {
    await link(page, screen).click();
    await expect(page.locator('h1')).toHaveText(screen);
    if (screen === 'Mei') await link(page, 'See all in History').click();
    await page.getByLabel('Game', { exact: true }).selectOption(LAND);
    await expect(games.first()).toContainText(LAND);
    await button(page, 'Show older games').click();
    await games.nth(22).scrollIntoViewIfNeeded();
    const { y } = await games.nth(22).boundingBox();
    await games.nth(22).click();
    await button(page, 'Step forward').waitFor();
    await goBack();
    await expect(games).toHaveCount(25);
    await expect(games.nth(22)).toBeFocused();
    await expect.poll(async () => (await games.nth(22).boundingBox()).y).toBeCloseTo(y, -1);
  }
});

testAlone('the table fits what 1366 × 768 at 150% leaves of a window', async ({ page }) => {
  await page.setViewportSize({ width: 911, height: 420 });
  await startGame(page, CASINO);
  await atRest(page);
  const { scrollWidth, scrollHeight } = await page
    .locator('html')
    .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
  expect([scrollWidth, scrollHeight]).toEqual([911, 420]);
});
