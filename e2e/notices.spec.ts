import { expectNoViolations } from './axe.ts';
import { button, giveUp, link } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

test('a message lies over a dialog, is read out and dismissed there, and outlasts it', async ({ app }) => {
  const page = await sitDown(app, 'land', { speed: 'instant' });
  await app.resize(960, 640);
  await giveUp(page);
  await link(page, /^Review/).click();
  await button(page, 'Step forward').waitFor();
  await button(page, 'Details').click();
  // Only what is inside a modal dialog reaches a screen reader.
  const spoken = page.locator(':modal [aria-live=assertive] p');
  const isOnTop = (notice) =>
    notice.evaluate((text) => {
      const { left, top, right, bottom } = text.getBoundingClientRect();
      return [document.elementFromPoint(left + 2, top + 2), document.elementFromPoint(right - 2, bottom - 2)].every(
        (found) => found === text,
      );
    });

  await app.willPick('no such folder/game.json');
  await button(page, 'Export game').click();
  await expect.poll(() => isOnTop(spoken)).toBe(true);
  await expectNoViolations(page);
  await button(page, 'Dismiss').click();
  await expect(spoken).toHaveCount(0);

  await button(page, 'Export game').click();
  const text = await spoken.textContent();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => isOnTop(page.getByText(text))).toBe(true);
  await button(page, 'Dismiss').click();
  await expect(page.getByText(text)).toHaveCount(0);
});
