// These tests check that the screens' wording is true, whoever is playing and by whichever rules.
import {
  addProfile,
  atRest,
  atStep,
  button,
  CASINO,
  chooseSeed,
  giveUp,
  LAND,
  link,
  moreOptions,
  playThrough,
  press,
  seatGuest,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

test('the rules in force are stated at set-up, in play and in a replay', async ({ page }) => {
  const expectHouseRules = async () => {
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog')).toContainText('A right call on $100 adds $100.');
    await expect(page.getByRole('dialog')).toContainText('Be first past $7,500');
    await expect(page.getByRole('dialog')).not.toContainText('15,000');
    await page.keyboard.press('Escape');
  };
  const prepare = async () => {
    await moreOptions(page, async () => {
      await page.getByRole('radio', { name: '$7,500' }).check();
      await page.getByRole('switch', { name: 'Even-money bets' }).check();
    });
    await expect(page.getByText('The first past $7,500 wins.')).toBeVisible();
    await expectHouseRules();
  };
  await signIn(page);
  await startGame(page, CASINO, { prepare });
  await expectHouseRules();
  await giveUp(page);
  await link(page, /^Review/).click();
  await atStep(page, 0);
  await expectHouseRules();
});

test('set-up shows a refusal by its field, and numbers its own names apart', async ({ app, page }) => {
  await signIn(page, 'crab');
  await link(page, LAND).click();
  await seatGuest(page, 2, 'CRAB');
  await button(page, 'Start game').click();
  await expect(page.getByLabel('Name of a guest')).toHaveAccessibleDescription(/already called/);
  await button(page, /^Crab/).click();

  await chooseSeed(page, 'x'.repeat(150));
  await button(page, 'Start game').click();
  const seed = page.getByLabel('Chosen seed');
  await expect(seed).toHaveAccessibleDescription(/A seed needs/);
  await seed.fill('axe');
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Done').click();
  await button(page, 'Start game').click();
  await atRest(page);
  expect(app.query('SELECT name FROM accounts WHERE computer IS NOT NULL')).toEqual([{ name: 'Crab 2' }]);
});

test('undo and discard name both profiles, either can give up, and a rematch says that it counts', async ({
  app,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await signIn(page);
  await addProfile(app, 'Ada');
  await startGame(page, LAND, {
    opponent: 'Ada',
    prepare: () => page.getByRole('switch', { name: 'Friendly game' }).uncheck(),
  });
  await setSpeed(page, 'Instant');
  await press(page, 'n');
  await link(page, 'Leave table').click();
  await button(page, /^Discard/).click();
  await expect(dialog).toContainText('abandoned for Mei and Ada, and ends any run of wins for each of them');
  await button(dialog, 'Cancel').click();

  await link(page, /^Continue/).click();
  await button(page, 'Undo').click();
  await expect(dialog).toContainText('abandoned for Mei and Ada');
  await button(dialog, 'Undo').click();
  await page.getByText('Practice').waitFor();
  await button(page, 'Give up').click();
  await dialog.getByRole('radio', { name: 'Ada' }).check();
  await button(dialog, 'Give up').click();
  await expect(page.getByRole('heading', { name: 'Mei wins!' })).toBeVisible();
  await expect(button(page, 'Rematch that counts')).toBeVisible();
});

testAlone('Give up during the last move shows the result, and promises no loss', async ({ app }) => {
  const page = await sitDown(app, 'land', { rivals: ['Ada'], houseRules: { rounds: 1 }, seed: 'axe', speed: 'fast' });
  await page.clock.install();
  await playThrough(page, ({ question }) => question.startsWith('Ada, buy'));
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press('y');
  await expect.poll(() => app.query('SELECT status FROM games')).toEqual([{ status: 'finished' }]);
  await button(page, 'Give up').click();
  await expect(page.getByText('The quick game ended after round 1.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('an order that is held back says why, and a skip counts upgrades apart', async ({ app }) => {
  const page = await sitDown(app, 'land', { seed: 'axe' });
  const orders = {
    'two-dice': { kind: 'always' },
    buy: { kind: 'always' },
    bail: { kind: 'always' },
    upgrade: { kind: 'upTo', level: 3 },
  };
  app.change('UPDATE accounts SET orders = ? WHERE seat = 0', JSON.stringify(orders));
  await page.reload();
  await press(page, 's');
  await expect(page.locator('[data-next]')).toContainText('Your standing order is held back');
  await expect(page.getByRole('log').locator('p').last()).toContainText('Your standing order is held back');
  const count = (question) => app.steps().filter((step) => step === `${question} yes`).length;
  await expect(page.locator('[data-next]')).toContainText(
    new RegExp(`${count('buy')} purchases, and ${count('upgrade')} upgrades`),
  );
});

test('a stored name cannot turn a line backwards, and a long one is shortened', async ({ app, page }) => {
  const wide = 'W'.repeat(40);
  await signIn(page, wide);
  await startGame(page, CASINO);
  app.change('UPDATE accounts SET name = ? WHERE seat = 1', '\u2069\u202eCrab');
  await page.reload();
  await atRest(page);
  const [dollar, five] = await page.locator('.log li span', { hasText: 'Crab' }).evaluate(({ firstChild: text }) =>
    ['$', '5'].map((sign) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(sign));
      range.setEnd(text, text.data.indexOf(sign) + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(dollar).toBeLessThan(five);

  const throwButton = button(page, `Throw, ${wide}`);
  expect((await throwButton.boundingBox()).width).toBeLessThan(
    (await page.locator('.middle').boundingBox()).width * 0.7,
  );
  await throwButton.hover();
  await expect(page.locator(':popover-open:not(.notices)')).toHaveText(wide);
  await link(page, 'Leave table').click();
  await expect(page.locator('h1')).toBeFocused();
  await link(page, 'Settings').press('Tab');
  // The pointer does not hide what the focus has shown.
  await page.mouse.move(1, 400);
  await expect(page.locator(':popover-open:not(.notices)')).toHaveText(wide);
});

test('a damaged game says so on its board, and can be discarded', async ({ app }) => {
  const page = await sitDown(app, 'land');
  await press(page, 'n');
  await giveUp(page);
  app.change('DELETE FROM steps WHERE number = 2');
  await link(page, /^Review/).click();
  await expect(page.getByRole('main')).toContainText('Saved game 1 is damaged');
  await expect(page.getByRole('region', { name: 'Replay controls' })).toBeHidden();
  await button(page, 'Discard').click();
  await expect(page.getByRole('dialog')).toContainText('removed for good');
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(page.getByText('No games here')).toBeVisible();
});
