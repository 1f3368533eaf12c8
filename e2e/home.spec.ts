import { Database } from '../electron/database/database.ts';
import { storeBotGame } from '../electron/testing.ts';
import { expectNoViolations } from './axe.ts';
import { atRest, button, CASINO, giveUp, LAND, link } from './player.ts';
import { saveGame } from './sit-down.ts';
import { expect, test } from './test.ts';

/** Mei has an unfinished game of Land, and has finished one of Land and three of Casino, none of them yet reviewed. */
async function openWithGames(app) {
  saveGame(app, 'land', { speed: 'instant', rivals: ['W'.repeat(40)] });
  const db = new Database(app.databaseFile);
  for (const game of ['land', 'casino', 'casino', 'casino'])
    storeBotGame(db, game, [game === 'land' ? 'eager' : 'simple', 'steady'], 'small');
  db.close();
  const page = await app.open();
  await app.resize(960, 640);
  return page;
}

test('Home fits the smallest window, puts the games played first, and starts the last table in one click', async ({
  app,
}) => {
  const page = await openWithGames(app);
  await expect(page.locator('.tiles h2')).toHaveText([CASINO, LAND, 'Quayside', 'Angler', /^Golden/]);
  await expect(page.locator('.tiles li').first()).toContainText(/\d{3}Provisional/);
  expect(await page.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
  await expectNoViolations(page);

  await button(page, /^Play Casino Monopoly again/).click();
  await atRest(page);
  await giveUp(page);
  await link(page, 'Leave table').click();
  await button(page, /^Discard/).click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(page.getByRole('region', { name: 'Your next harbour' })).toContainText('Casino Monopoly · Lesson');
  await button(page, /^Play Casino Monopoly again/).click();
  await atRest(page);
  expect(app.query('SELECT game FROM games WHERE id > 5')).toEqual([{ game: 'casino' }, { game: 'casino' }]);
});

test('a newcomer’s Home builds no number format, which is slow, until a tile’s tooltip needs one', async ({
  app,
  page,
}) => {
  await app.call('profiles.create', { name: 'Mei', gender: null, colour: 'teal' });
  const counting = await page.addInitScript(() => {
    window.formats = 0;
    Intl.NumberFormat = new Proxy(Intl.NumberFormat, {
      construct: (Real, args) => (window.formats++, new Real(...args)),
    });
  });
  await page.mouse.move(0, 0);
  await page.reload();
  await counting.dispose();
  await expect(link(page, CASINO)).toBeVisible();
  expect(await page.evaluate(() => window.formats)).toBe(0);
  await link(page, CASINO).hover();
  await expect(link(page, CASINO)).toHaveAttribute('title', /The first past \$[\d,]+ wins/);
  expect(await page.evaluate(() => window.formats)).toBe(1);
});

test('History fills in its figures, and today’s drills go on across games from where they were left', async ({
  app,
}) => {
  const page = await openWithGames(app);
  await link(page, 'History').click();
  await expect(page.locator('[data-game="5"]')).toContainText(/\$[\d,]+ – \$[\d,]+Accuracy\d+%Rating[+−±]\d+$/);

  await link(page, 'Play').click();
  await link(page, 'Start').click();
  const games = new Set();
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByText(`Drill ${number} of 5`)).toBeVisible();
    await atRest(page);
    games.add(await page.locator('h1').innerText());
    await page.keyboard.press('n');
    await page.getByRole('region', { name: 'Drills' }).getByText('This one comes back').waitFor();
    if (number === 2) {
      await link(page, 'Leave drills').click();
      await expect(page.getByText('2 of 5 answered')).toBeVisible();
      await link(page, 'Go on').click();
    } else await page.keyboard.press('Space');
  }
  expect([...games].sort()).toEqual([CASINO, LAND]);
  await link(page, 'Home').click();
  await expect(page.getByText(/^Done for today: \d of 5 right$/)).toBeVisible();
  await link(page, 'More drills').click();
  await expect(page.getByText('Drill 1 of 5')).toBeVisible();
});
