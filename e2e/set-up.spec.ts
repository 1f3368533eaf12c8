import { addProfile, atRest, button, HOOK, LAND, link, moreOptions, seat, seatGuest, signIn } from './player.ts';
import { expect, test } from './test.ts';

const seats = (page) => page.getByRole('list', { name: 'Players' }).locator('strong');

test('by keyboard, players are added, change places and are removed, and the focus stays with the seat', async ({
  app,
  page,
}) => {
  await signIn(page);
  await addProfile(app, 'Ada');
  await link(page, 'Quayside').click();
  const choose = (name) => button(page.getByRole('dialog'), name).press('Enter');
  for (const [number, name] of [
    [3, 'Ada'],
    [4, /^Otter/],
  ]) {
    await button(page, 'Add a player').press('Enter');
    await choose(name);
    await expect(seat(page, number)).toBeFocused();
  }
  await expect(seats(page)).toHaveText(['Mei', 'Otter 1', 'Ada', 'Otter 2']);
  await expect(button(page, 'Add a player')).toBeHidden();

  await seat(page, 1).press('Enter');
  await expect(page.getByRole('dialog', { name: /seat 1/ })).toBeFocused();
  await expect(button(page.getByRole('dialog'), 'Mei')).toHaveAttribute('aria-current', 'true');
  await choose('Ada');
  await expect(seat(page, 1)).toBeFocused();
  await seat(page, 2).press('Enter');
  await choose('Remove this player');
  await expect(seats(page)).toHaveText(['Ada', 'Mei', 'Otter']);

  await button(page, 'Start game').press('Enter');
  await atRest(page);
  expect(app.query('SELECT name FROM accounts ORDER BY name').map(({ name }) => name)).toEqual(['Ada', 'Mei', 'Otter']);
});

/** Lists the controls that overlap another, and says if the page scrolls. */
function crowding() {
  const controls = [...document.querySelectorAll('main :is(button, fieldset)')];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const covered = controls.filter((one) =>
    controls.some((other) => other !== one && overlap(one.getBoundingClientRect(), other.getBoundingClientRect())),
  );
  const { scrollHeight, scrollWidth } = document.documentElement;
  return {
    covered: covered.map((one) => one.textContent),
    scrolls: scrollHeight > innerHeight || scrollWidth > innerWidth,
  };
}

test('tables of up to 13, with the longest names, fit the smallest window and cover nothing', async ({ app, page }) => {
  const expectRoom = async () => expect(await page.evaluate(crowding)).toEqual({ covered: [], scrolls: false });
  await app.resize(960, 640);
  await signIn(page, 'M'.repeat(40));
  await link(page, LAND).click();
  await seatGuest(page, 2, 'W'.repeat(40));
  await expectRoom();
  for (const name of [/^Heron/, /^Octopus/]) {
    await button(page, 'Add a player').click();
    await button(page.getByRole('dialog'), name).click();
    await expectRoom();
  }
  await link(page, 'Play').click();
  await link(page, HOOK).click();
  await moreOptions(page, () => page.getByRole('radio', { name: '13' }).check());
  await seatGuest(page, 3, 'W'.repeat(40));
  await expectRoom();
});
