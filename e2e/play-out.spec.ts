import { atRest, button, heard, link, press } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const SEED = '00112233445566778899aabbccddeeff';
const offer = (page) => button(page, 'Play it out for me');
const marks = (app) =>
  app.query('SELECT played_out_from AS step FROM accounts WHERE game_id = 1 ORDER BY seat').map(({ step }) => step);

async function playItOut(page, name) {
  await offer(page).click();
  await button(page.getByRole('dialog', { name: `Play it out for ${name}?` }), 'Play it out').click();
}

test('a late game is played out by keyboard but by no stray key, and a review and a challenge say so', async ({
  app,
}) => {
  const page = await sitDown(app, 'quayside', { seed: SEED, speed: 'instant' });
  await atRest(page);
  await page.keyboard.press('f');
  await expect(offer(page).or(page.getByRole('dialog'))).toHaveCount(0);

  await app.playOut({ untilOffered: true });
  const asked = await atRest(page);
  await expect.poll(() => heard(page)).toContain('F has the game played out');
  for (const key of ['Space', 'Enter', 'f']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toBeFocused();
  for (const key of ['Space', 'Enter', 'f', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('application')).toBeFocused();
  expect([await atRest(page), marks(app)]).toEqual([asked, [null, null]]);

  await page.keyboard.press('f');
  await expect(page.getByRole('dialog')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.result')).toBeFocused();
  await expect(page.locator('.result')).toContainText('Played out for Mei');
  expect(marks(app)).toEqual([asked.revision, null]);
  await link(page, /^Review/).click();
  await expect(page.getByText(/^Mei had the game played out from round 15, and those/)).toBeVisible();

  const { code } = await app.call('challenge.code', { gameId: 1 });
  await page.evaluate(() => (location.hash = '/'));
  await button(page, 'Enter a challenge').click();
  await page.getByRole('dialog').getByRole('textbox').fill(code);
  await expect(page.getByRole('rowheader', { name: /^To beat/ })).toContainText('played out by a plain rule');
});

test('a friend plays on after one hand of Angler is played out, and a covered hand cannot ask', async ({ app }) => {
  const page = await sitDown(app, 'angler', { seed: SEED, speed: 'instant', rivals: ['Bo'], winsNeeded: 2 });
  await app.playOut({ untilOffered: true });
  await atRest(page);
  await expect(offer(page)).toBeDisabled();
  await page.keyboard.press('f');
  await page.keyboard.press('t');
  await page.locator('#question').waitFor();
  await playItOut(page, 'Mei');
  await expect.poll(() => heard(page)).toMatch(/A plain rule makes the rest of Mei’s moves\..*Take the screen, Bo/);

  await atRest(page);
  await page.keyboard.press('t');
  await page.locator('#question').waitFor();
  await atRest(page);
  await page.keyboard.press('ArrowRight');
  expect(await press(page, 'Enter')).toMatchObject({ next: 'choice', question: expect.stringContaining('Bo') });
  await playItOut(page, 'Bo');
  await expect(page.locator('.result')).toContainText('Played out for 2 players');
  expect(marks(app)).toEqual([32, 35]);
  await button(page, 'Next game').click();
  await button(page, /^Take the screen/).waitFor();
  await expect(offer(page)).toBeHidden();
});
