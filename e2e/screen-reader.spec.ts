// These tests check the roles, the focus and the live region that a real screen reader was found to need.
import { sized } from '../engine/testing.ts';
import { atRest, button, giveUp, heard, link, options, playThrough, press } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const table = (page) => page.getByRole('application', { name: 'The table' });
const liveRegions = (page) => table(page).locator('[aria-live], [role=log], [role=status], [role=alert]');

for (const game of sized(['angler', 'quayside'], ['hook', 'angler', 'land', 'casino', 'quayside']))
  test(`${game}: the table holds the focus, and a dialog is named and leaves nothing to repeat`, async ({ app }) => {
    const page = await sitDown(app, game, { seed: 'golden', speed: 'instant' });
    const before = await atRest(page);
    await expect(table(page)).toBeFocused();
    await expect(liveRegions(page)).toHaveCount(1);
    await expect.poll(() => heard(page)).toMatch(/Mei(, | to throw\. |: press)/);
    await page.keyboard.press('Enter');
    expect(await atRest(page)).toEqual(before);

    await button(page, 'How to play').press('Enter');
    await expect(page.getByRole('dialog', { name: 'How to play' })).toBeFocused();
    await page.evaluate(() => {
      window.visited = [];
      addEventListener('focusin', ({ target }) => window.visited.push(target.ariaLabel));
    });
    await page.keyboard.press('Escape');
    await expect(table(page)).toBeFocused();
    expect((await page.evaluate(() => window.visited)).slice(-2)).toEqual(['Playing area', 'The table']);
    await expect(page.getByRole('log')).toHaveAttribute('data-gathering', 'false');
    expect(await heard(page)).toBe('');
  });

test('messages that come together are added as one element, in order', async ({ app }) => {
  const page = await sitDown(app, 'quayside', {
    seed: 'golden',
    speed: 'instant',
    settings: { tips: false, talk: false },
  });
  await expect.poll(() => heard(page)).toContain('type a die’s face');
  await page.getByRole('log').evaluate((log) => {
    window.addedTogether = [];
    new MutationObserver((changes) =>
      window.addedTogether.push(changes.flatMap(({ addedNodes }) => [...addedNodes]).length),
    ).observe(log, { childList: true, subtree: true });
  });
  await atRest(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('toolbar', { name: 'The dice' }).getByRole('button').first()).toBeFocused();
  await press(page, 'Enter');
  await expect
    .poll(() => heard(page))
    .toMatch(/Mei goes [^.]+\. The die comes back as a \d\. Crab goes [^.]+\. The die comes back as a \d\. Mei, type/);
  expect(new Set(await page.evaluate(() => window.addedTogether))).toEqual(new Set([1]));
});

test('a hint is one sentence an option, and is gone when the screen changes hands', async ({ app }) => {
  const page = await sitDown(app, 'angler', { seed: 'golden', speed: 'instant', rivals: ['Bo'] });
  await atRest(page);
  await page.keyboard.press('t');
  await page.locator('#question').waitFor();
  await atRest(page);
  await page.keyboard.press('h');
  await options(page).first().waitFor();
  const sentences = await options(page).evaluateAll((rows) =>
    rows.map((row) => {
      const [move, chance] = row.querySelectorAll('strong');
      return `${move.textContent}: ${row.querySelector('.grade').textContent.trim()}, ${chance.textContent} to win`;
    }),
  );
  expect(sentences.length).toBeGreaterThan(1);
  await expect
    .poll(() => heard(page))
    .toMatch(new RegExp(`\\. ${sentences.join('[^.]*\\. ')}[^.]*\\. Rule of thumb[^.]*\\.$`));
  await expect(liveRegions(page)).toHaveCount(1);

  await page.keyboard.press('ArrowRight');
  await press(page, 'Enter');
  await expect.poll(() => heard(page)).toContain('Take the screen, Bo');
  expect(await heard(page)).not.toContain('to win');
});

test('Try again says its question, and then the grade of what was tried', async ({ app }) => {
  const page = await sitDown(app, 'land', { seed: 'golden', speed: 'instant' });
  await playThrough(page, ({ revision }) => revision > 3);
  await giveUp(page);
  const remark = page.locator('.result .remark');
  await expect(remark).toHaveText(/\.$/);
  await expect.poll(() => heard(page)).toContain(await remark.innerText());
  await expect(liveRegions(page)).toHaveCount(1);
  await link(page, /^Review/).click();
  await button(page, 'Try again').waitFor();
  await expect(table(page)).toBeFocused();
  await expect.poll(() => heard(page)).toMatch(/, as played: [^.]+ to win/);
  await expect(liveRegions(page)).toHaveCount(1);
  await page.keyboard.press('t');
  await atRest(page);
  await expect(page.getByRole('toolbar').getByRole('button', { name: /^(Pass|Throw)/ })).toBeVisible();
  await expect.poll(() => heard(page)).toMatch(/Y: .+ N: /);
  await page.keyboard.press('n');
  await expect.poll(() => heard(page)).toMatch(/, as tried: [^.]+ to win/);
});
