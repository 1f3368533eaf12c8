import { sized } from '../engine/testing.ts';
import { takeFirstHint } from './ask-coach.ts';
import { expectNoViolationsInEitherTheme } from './axe.ts';
import {
  atRest,
  button,
  CASINO,
  chooseSeed,
  EARLY_BET,
  gameCard,
  giveUp,
  heard,
  HOOK,
  LAND,
  link,
  moreOptions,
  playThrough,
  press,
  seat,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

const withSeed = (page, seed) => ({ prepare: () => chooseSeed(page, seed) });

test('axe finds no violation on any screen, in either theme', async ({ app, page }) => {
  test.slow();
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  const check = async (screen, ready) => {
    await ready.first().waitFor();
    await expectNoViolationsInEitherTheme(page, screen);
  };
  const heading = (name) => page.getByRole('heading', { name });

  await check('welcome', page.getByLabel('Name'));
  await signIn(page);
  await startGame(page, HOOK, { seats: sized(4, 13) });
  await press(page, 'Space');
  await check('card table', page.getByRole('list', { name: 'Latest moves' }));
  await playThrough(page);
  await check('result', button(page, 'Rematch'));
  await link(page, /^Review/).click();
  await check('card review', heading('The largest catches'));
  await link(page, 'All games').click();

  await link(page, 'Play').click();
  const prepare = async () => {
    await check('set-up', button(page, 'Start game'));
    await moreOptions(page, () => check('more options', button(page, 'Done')));
    await seat(page, 2).click();
    await check('seat', button(page, /^Octopus Expert · \d/));
    await page.keyboard.press('Escape');
  };
  await startGame(page, LAND, { prepare });
  await playThrough(page, ({ revision }) => revision > 12);
  await takeFirstHint(page);
  await check('Land', page.getByRole('region', { name: 'Coach' }).getByRole('listitem'));
  for (const [key, ready] of [
    ['r', heading('Outlast the others')],
    ['?', page.getByText('This list')],
  ]) {
    await page.keyboard.press(key);
    await check(key, ready);
    await page.keyboard.press('Escape');
  }
  await giveUp(page);
  await link(page, /^Review/).click();
  await check('analysis', page.getByRole('list', { name: 'Options' }));
  await button(page, 'Details').click();
  await check('details', page.getByRole('rowgroup').getByText('Opening deposit'));
  await page.keyboard.press('Escape');
  await link(page, 'All games').click();

  await link(page, 'Play').click();
  await startGame(page, CASINO, withSeed(page, EARLY_BET));
  await playThrough(page, ({ question }) => question?.includes('place a bet'));
  await check('Casino', button(page, 'No bet'));
  await link(page, 'Leave table').click();
  await check('home', link(page, /^Continue/));
  await link(page, 'Mei').click();
  await gameCard(page, LAND).click();
  await check('a game’s detail', heading('Win rate by opponent'));
  await link(page, 'Profile').click();
  await check('profile', page.getByText('Chance predicts'));
  await button(page, 'Delete').click();
  await check('confirmation', page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  for (const [name, ready] of [
    ['Profiles', heading('Profiles')],
    ['History', link(page, /Mei vs/)],
    ['Settings', heading('Your data')],
  ]) {
    await link(page, name).click();
    await check(name, ready);
  }
});

test('a whole game needs no mouse, and the focus is never lost', async ({ page }) => {
  const tabTo = async (target) => {
    await target.waitFor();
    for (
      let count = 0;
      count < 40 && !(await target.evaluate((element) => element === document.activeElement));
      count++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
  };
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Mei\n');
  await tabTo(link(page, LAND));
  await tabTo(button(page, 'Start game'));
  await atRest(page);
  await page.keyboard.press('4');
  await tabTo(button(page, 'Throw'));
  await expect(page.getByRole('application')).toBeFocused();

  // The quick run sets a standing answer of Never and skips ahead. The full run answers every question.
  const answer = sized(
    () => tabTo(button(page, /^Never/)),
    () => page.keyboard.press('n'),
  );
  for (let state = await atRest(page, 0); state.next !== 'end'; state = await atRest(page, state.revision)) {
    if (state.next !== 'choice') await page.keyboard.press('s');
    else await answer();
  }
  await tabTo(link(page, /^Review/));
  await button(page, 'Step forward').waitFor();
  await expect(page.getByRole('application')).toBeFocused();
});

test('each move and question is announced once, in order, and a skip as one summary', async ({ app }) => {
  const page = await sitDown(app, 'casino', { seed: 'golden', settings: { tips: false, talk: false } });
  await press(page, 'Space');
  await expect
    .poll(() => heard(page))
    .toBe(
      [
        'Mei starts with $5,000.',
        'Crab starts with $5,000.',
        'Throw, Mei: press Space.',
        'Mei throws 5.',
        'Mei lands on Mussel Walk.',
        'Mei, buy Mussel Walk? An opponent would pay $30 on each visit. Y: Buy for $298. N: Pass.',
      ].join(' '),
    );
  await press(page, 'y');
  await expect.poll(() => heard(page)).toMatch(/Throw, Mei: press Space\.$/);
  const before = await heard(page);
  await press(page, 's');
  await expect
    .poll(async () => (await heard(page)).slice(before.length))
    .toMatch(/^ Skipped: 1 round\. Mei, buy Salt Wharf\?[^?]+N: Pass\.$/);

  await page.keyboard.press('w');
  await expect(
    page.getByText('Mei has $4,702, and is at Salt Wharf. Crab has $4,820, and is at Eel Alley.'),
  ).toBeVisible();
  await page.keyboard.press('o');
  await expect(page.getByText('Mei owns Mussel Walk ($30). Crab owns Eel Alley ($18).')).toBeVisible();
  for (const key of ['b', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveAccessibleName(
    'Mussel Walk, in the Fish Market. Mei’s. The fine is $30: 10% of its price of $298.',
  );
  await expect(page.getByText('10% of its price of $298')).toBeVisible();
});

test('with reduced motion nothing travels, and the same is told', async ({ app }) => {
  const page = await sitDown(app, 'land');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await atRest(page);
  await page.evaluate(() => {
    window.animations = 0;
    const watch = () => requestAnimationFrame(watch, (window.animations += document.getAnimations().length));
    watch();
  });
  await press(page, 'n');
  expect(await page.evaluate(() => window.animations)).toBe(0);
  await expect(page.getByRole('list', { name: 'Latest moves' })).toContainText(/Mei throws \d to /);
});

testAlone(
  'at 200% zoom, in forced colours, pages fit the width and a question can be answered',
  async ({ app, page }) => {
    await page.emulateMedia({ forcedColors: 'active' });
    await signIn(page);
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2));
    await page.waitForFunction(() => innerWidth <= 640);
    for (const name of ['Profiles', 'History', 'Settings', 'Mei', 'Play', LAND]) {
      await link(page, name).first().press('Enter');
      await expect(page.locator('h1')).toBeFocused();
      expect([name, await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)]).toEqual([
        name,
        true,
      ]);
    }
    await button(page, 'More options').press('Enter');
    await page.getByRole('switch', { name: 'Draw for who moves first' }).press('Space');
    await page.keyboard.press('Escape');
    await button(page, 'Start game').press('Enter');
    await atRest(page);
    await expect(button(page, 'Throw')).toBeInViewport();
    expect((await press(page, 'n')).question).toContain(', buy ');
  },
);
