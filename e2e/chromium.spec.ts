// The tests may run on an older Electron than users get. This one opens the built page in the system's Chromium, and
// passes its calls on to the real main process. Only `npm run test:long` runs it.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { BROWSER, ensureSystemPackages } from '../build/setup/system-packages.ts';
import { sized } from '../engine/testing.ts';
import { atRest, button, CASINO, HOOK, LAND, link, options, press, setSpeed, signIn, startGame } from './player.ts';
import { expect, testAlone } from './test.ts';

const ORIGIN = 'https://hook-and-dice.invalid';

async function openPage(browser, app) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.on('pageerror', (error) => app.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()));
  const policy = (await app.page.reload()).headers()['content-security-policy'];
  expect(policy).toContain('default-src');
  await page.route(`${ORIGIN}/**`, (route) =>
    route.fulfill({
      path: join('out/renderer', new URL(route.request().url()).pathname),
      headers: { 'Content-Security-Policy': policy },
    }),
  );
  await page.exposeFunction('callMain', (...call) => app.page.evaluate((args) => window.bridge.call(...args), call));
  await page.addInitScript(() => {
    window.bridge = { call: (...call) => window.callMain(...call), onCommand: (listener) => (window.obey = listener) };
  });
  await app.page.exposeFunction('passOn', (command) =>
    // A command that comes while the page is loading or closing is lost, as it is in the app.
    page.evaluate((command) => window.obey(command), command).catch(() => {}),
  );
  await app.page.evaluate(() => window.bridge.onCommand((command) => void window.passOn(command)));
  await page.goto(`${ORIGIN}/index.html`);
  return page;
}

async function playQuayside(page) {
  await startGame(page, 'Quayside');
  await setSpeed(page, 'Instant');
  while ((await atRest(page)).next !== 'end') await press(page, await page.locator('.prompt kbd').last().innerText());
  await expect(page.getByRole('heading', { name: /wins!$/ })).toBeVisible();
}

testAlone('the page plays a game and opens each screen in the system’s Chromium', async ({ app }) => {
  testAlone.skip(sized(true, false) || process.platform !== 'linux');
  ensureSystemPackages(BROWSER);
  await app.open();
  const browser = await chromium.launch({
    executablePath: '/usr/bin/chromium',
    args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  try {
    console.log(`Chromium ${browser.version()}`);
    const page = await openPage(browser, app);
    const go = (path) => page.evaluate((hash) => (location.hash = hash), path);
    await signIn(page);
    await playQuayside(page);
    await link(page, /^Review/).click();
    await options(page).first().waitFor();
    await expect(page.locator('.chart canvas').first()).toBeVisible();

    for (const game of ['Angler', LAND, CASINO, HOOK]) {
      await go('/');
      await startGame(page, game);
      await atRest(page);
      if (game === 'Angler') await page.keyboard.press('ArrowRight');
      await press(page, game === 'Angler' ? 'Enter' : 'Space');
    }
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
    await page.keyboard.press('Escape');

    for (const [path, landmark] of [
      ['/drills/quayside', page.locator('#question')],
      ['/voyage', page.getByRole('group', { name: 'Sea chart' })],
      ['/lesson/streets', page.locator('#question')],
      ['/history', page.locator('a[href^="#/games/1"]')],
      ['/profiles', page.getByRole('heading', { name: 'Mei', level: 2 })],
      ['/profiles/1', page.getByRole('heading', { name: 'Mei', level: 1 })],
      ['/profiles/1/quayside', page.getByRole('heading', { name: 'Quayside', level: 1 })],
      ['/settings', page.getByRole('radio', { name: 'Dark' })],
    ]) {
      await go(path);
      await expect(landmark.first(), path).toBeVisible();
      expect(await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth), path).toBe(0);
    }
  } finally {
    await browser.close();
  }
});
