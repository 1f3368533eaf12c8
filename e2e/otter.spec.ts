import { expectNoViolations } from './axe.ts';
import { atRest, button, CASINO, giveUp, link, press, seat, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

test('the Otter is suggested, takes a rating that is set, and gives way where there is no coach', async ({
  app,
  page,
}) => {
  await signIn(page);
  await link(page, CASINO).click();
  await expect(seat(page, 2)).toHaveAccessibleName(/Otter Starting level · 1683/);
  await seat(page, 2).click();
  await expect(button(page, /Suggested/)).toHaveAccessibleName(/^Otter/);
  const slider = page.getByRole('slider', { name: 'The Otter’s rating' });
  await slider.press('End');
  await expect(button(page, 'Seat at 2006')).toBeVisible();
  await expectNoViolations(page);
  await slider.press('ArrowLeft');
  await slider.press('Enter');
  await expect(seat(page, 2)).toHaveAccessibleName(/Otter Set level · 2000/);

  await button(page, 'Add a player').click();
  await expect(button(page.getByRole('dialog'), /^Otter/)).toHaveCount(0);
  await button(page, /^Heron/).click();
  await expect(seat(page, 2)).toContainText('Crab');
  await expect(button(page, 'Start game')).toHaveAccessibleDescription(/the Crab sits in/);
  await seat(page, 3).click();
  await button(page, 'Remove this player').click();

  await button(page, 'Start game').click();
  await atRest(page);
  await expect(page.getByText('Otter (2000)')).toBeVisible();
  await giveUp(page);
  await link(page, 'Leave table').click();
  await link(page, CASINO).click();
  await expect(seat(page, 2)).toHaveAccessibleName(/Otter Set level · 2000/);
  await seat(page, 2).click();
  await button(page, 'Follow mine').click();
  await page.keyboard.press('Enter');
  await expect(seat(page, 2)).not.toContainText('Set level');
  await link(page, 'History').click();
  await expect(link(page, /Otter \(2000\)/)).toBeVisible();
  expect(app.query('SELECT computer FROM accounts WHERE computer IS NOT NULL')).toEqual([{ computer: 'otter-2000' }]);
});

test('after a loss to a stronger character, the next opponent is the Otter at the player’s rating', async ({ app }) => {
  // Mei says yes to everything, two dice included, which is poor play.
  const page = await sitDown(app, 'land', { rivals: ['Octopus'], speed: 'instant' });
  for (let answers = 0; answers < 4; answers++) await press(page, 'y');
  await giveUp(page);
  const next = link(page, /^Next: the Otter at \d+$/);
  const [rating] = /\d+/.exec(await next.innerText());
  await next.click();
  await expect(seat(page, 2)).toHaveAccessibleName(new RegExp(`Otter .* · ${rating}`));
});
