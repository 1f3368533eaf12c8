import { takeFirstHint } from './ask-coach.ts';
import { atRest, button, EARLY_BET, HOOK, link, playThrough, press, startGame, takeChips } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

testAlone('the language follows the system at first', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  await expect((await app.open({ LANGUAGE: 'zh_TW' })).locator('h1')).toHaveText('歡迎入座');
});

testAlone(
  'the language changes in mid-game, in the log, the hint, a notice and the menu too, and is kept',
  async ({ app }) => {
    const page = await sitDown(app, 'land', { settings: { tips: false } });
    await press(page, 'n');
    await takeFirstHint(page);
    // A success notice disappears after a while, so the page's clock is stopped to keep it on screen.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('o');
    await button(page, 'Settings').click();
    await page.getByLabel('Language').selectOption('简体中文');
    await expect(page.getByRole('dialog')).toContainText('机器翻译');
    await page.keyboard.press('Escape');

    await expect(page.locator('#question')).toContainText('要买');
    await expect(page.locator('.notices p')).toHaveText(/^Mei\p{Script=Han}/u);
    await page.clock.resume();
    await expect(page.getByRole('log').locator('p')).toHaveText([/^\P{Script=Latin}*Mei.*要买/u]);
    await page
      .getByRole('list', { name: '最新动态' })
      .getByRole('button', { name: /^Mei掷出 \d 到/ })
      .click();
    await expect(page.getByRole('list', { name: '最新动态' })).toContainText('Mei支付固定开销 $200。');
    await expect(page.getByRole('region', { name: '教练' })).toContainText('预计能');
    expect(await app.inMain(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('importRecord').label)).toBe(
      process.platform === 'darwin' ? '导入对局…' : '导入对局(&I)…',
    );
    await expect((await app.restart()).locator('html')).toHaveAttribute('lang', 'zh-Hans');
  },
);

test('standing orders are given at their questions, can be withdrawn, and finish a quick game', async ({ app }) => {
  const page = await sitDown(app, 'land', { houseRules: { rounds: 50, landCounts: true }, speed: 'instant' });
  await button(page, 'Never two dice').click();
  await button(page, 'Always buy').waitFor();
  await button(page, 'Withdraw: Never two dice').click();
  await button(page, 'Always buy').click();
  await page.keyboard.press('a');

  let state = await atRest(page, 2);
  expect(state.question).toContain('to throw');
  let inputs = 0;
  for (; state.next !== 'end'; inputs++) {
    await page.getByRole('group', { name: 'From now on' }).getByRole('button').last().click();
    state = await atRest(page, state.revision);
  }
  expect(inputs).toBeLessThanOrEqual(3);
  await expect(page.getByText('After round 50, money and land were counted.')).toBeVisible();
  expect(app.query('SELECT rules, played FROM totals')).toEqual([
    { rules: '{"landCounts":true,"rounds":50}', played: 1 },
  ]);
});

test('a bad bet says why and keeps the question open, and a full-width one is read', async ({ app }) => {
  const page = await sitDown(app, 'casino', { seed: EARLY_BET, speed: 'instant' });
  const { revision } = await playThrough(page, ({ question }) => question?.includes('place a bet'));
  await takeChips(page, 1);
  const expectWarning = async (why) => {
    await expect(page.locator('.warning')).toContainText(why);
    await expect(page.getByRole('log')).toContainText(why);
  };
  await expectWarning('A wrong call loses the game');

  const field = page.getByRole('textbox', { name: 'Bet' });
  for (const [typed, why] of [
    ['0', 'smallest bet'],
    ['1.5', 'whole number'],
    ['99,999', 'cannot bet more than'],
  ]) {
    await field.fill(typed);
    await field.press('Enter');
    await expectWarning(why);
  }
  await field.fill(' １０００ ');
  await field.press('Enter');
  await expect(page.getByRole('log')).toContainText('Now call it: L for Low, or G for High.');
  await field.press('g');
  await atRest(page, revision);
  expect(app.steps()[revision]).toBe('bet 1000 high');
});

test('an event is explained the first time only', async ({ app }) => {
  const page = await sitDown(app, 'hook');
  await expect(page.locator('.tip').getByText('Nobody sees their hand')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Nobody sees their hand');
  await button(page, 'Got it').click();
  await link(page, 'Leave table').click();
  await startGame(page, HOOK);
  await press(page, 'Space');
  await expect(page.locator('.tip').getByText('Each card joins the end of the row')).toBeVisible();
});

test('a move is heard, but not when muted or at instant speed', async ({ app }) => {
  const page = await sitDown(app, 'hook', { rivals: ['Guest'] });
  await atRest(page);
  // The page counts the sounds that it really starts to play.
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounds++;
      start.apply(this, args);
    };
  });
  const soundsOfAFlip = async (...keys) => {
    await page.evaluate(() => (window.sounds = 0));
    for (const key of keys) await page.keyboard.press(key);
    await press(page, 'Space');
    return page.evaluate(() => window.sounds);
  };
  expect(await soundsOfAFlip()).toBeGreaterThan(0);
  expect(await soundsOfAFlip('m')).toBe(0);
  expect(await soundsOfAFlip('m', '4')).toBe(0);
});
