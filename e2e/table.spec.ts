import { sized } from '../engine/testing.ts';
import { expectNoViolations } from './axe.ts';
import { cutTexts, tinyTexts } from './legible.ts';
import {
  atRest,
  atStep,
  button,
  CASINO,
  chooseSeed,
  EARLY_BET,
  giveUp,
  HOOK,
  LAND,
  link,
  playThrough,
  press,
  secondClick,
  setSpeed,
  signIn,
  startGame,
  takeChips,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const seeded = (page, seed) => () => chooseSeed(page, seed);

async function reachBet(app) {
  const page = await sitDown(app, 'casino', { seed: EARLY_BET, speed: 'instant' });
  await playThrough(page, ({ question }) => question?.includes('place a bet'));
  return page;
}

test('Space never spends, and no answer is dressed as the right one', async ({ app }) => {
  const page = await reachBet(app);
  const { revision } = await atRest(page);
  await expect(page.locator('.answers .main')).toHaveCount(0);
  await page.keyboard.press('Space');
  await takeChips(page, 1 / 2);
  // No call is chosen for the player, so a yes bets nothing. Nor does Space, even on a call.
  for (const key of ['Space', 'y', 'Enter']) await page.keyboard.press(key);
  await button(page, /^High/).press('Space');
  await press(page, 'n');
  expect(app.steps()[revision]).toBe('bet no');

  await link(page, 'Leave table').click();
  await startGame(page, LAND);
  await press(page, 'Space');
  await expect(page.locator('.answers .main')).toHaveCount(0);
  await page.keyboard.press('Space');
  await press(page, 'n');
  expect(app.steps().slice(0, 3)).toEqual(['two-dice no', expect.stringMatching(/^roll/), 'buy no']);
});

test('at a bet, digits are the sum, H is the hint, the rack keeps the arrows, and an order names its call', async ({
  app,
}) => {
  const page = await reachBet(app);
  const field = page.getByRole('textbox', { name: 'Bet' });
  await expect(field).toHaveValue('');
  await page.keyboard.type('250h');
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText('No bet');
  await expect(field).toHaveValue('250');
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();

  await expect(page.locator('[data-answers] :is(button, input):visible')).toHaveCount(6);

  const rack = page.getByRole('slider');
  await secondClick(page, rack);
  await expect(field).toHaveValue('250');
  const balance = Number((await page.locator('[data-seat="0"] .balance').textContent()).replace(/\D/g, ''));
  const clickChip = async (chip) => {
    const { x, y, width, height } = await page
      .locator('.chip')
      .nth(chip - 1)
      .boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await clickChip(3);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(field).toHaveValue(Math.ceil(balance / 4).toLocaleString('en'));
  await clickChip(20);
  await expect(page.getByText('This is all you have.').first()).toBeVisible();
  await button(page, 'From now on…').click();
  await button(page, 'A quarter on Low').click();
  await expect(button(page, 'Withdraw: A quarter on Low')).toBeVisible();
});

test('while the casino’s die hangs, the stake stands on the felt and nothing tells the outcome', async ({ app }) => {
  const page = await reachBet(app);
  await page.getByRole('switch', { name: 'Chance to win' }).click();
  await setSpeed(page, 'Normal');
  await page.locator('.odds').waitFor();
  await page.evaluate(() => {
    const read = () => ['.balance', '.odds'].map((part) => document.querySelector(part).textContent).join();
    const before = read();
    window.whileHanging = new Set();
    new MutationObserver(() => {
      if (!document.querySelector('.hanging')) return;
      const lines = [...document.querySelectorAll('.log .line')].map((line) => line.textContent.trim());
      const told = [
        lines.find((line) => line.includes('bets')),
        /Mei (wins|loses) /.test(document.querySelector('[role=log]').textContent.split('place a bet').at(-1)),
      ];
      window.whileHanging.add([read() === before, ...told, document.querySelector('.called').textContent].join(' | '));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.keyboard.type('500g');
  await page.locator('.box.won').waitFor();
  expect(await page.evaluate(() => [...window.whileHanging])).toEqual([
    expect.stringMatching(/^true \| Mei bets \$500 on high\. \| false \| High\$500$/),
  ]);
});

test('a replay stepped back to before a throw shows the last die, not the coming one', async ({ app }) => {
  const page = await sitDown(app, 'land', { seed: 'golden', speed: 'instant' });
  await playThrough(page, ({ revision }) => revision > 3);
  await giveUp(page);
  const steps = app.steps();
  const [last, coming] = steps.filter((step) => step.startsWith('roll'));
  expect(last).not.toBe(coming);
  await page.evaluate((hash) => (location.hash = hash), `/games/${app.gameId}?step=${steps.indexOf(coming) + 1}`);
  await atStep(page, steps.indexOf(coming) + 1);
  const pips = page.locator('.tray circle');
  await expect(pips).toHaveCount(Number(coming.at(-1)));
  await button(page, 'Step back').click();
  await atStep(page, steps.indexOf(coming));
  await expect(pips).toHaveCount(Number(last.at(-1)));
});

test('a profile has its own colour at the table, and the log opens by keyboard', async ({ page }) => {
  await signIn(page);
  await link(page, 'Mei').click();
  await button(page, 'Edit').click();
  await page.getByRole('radio', { name: 'Violet jellyfish' }).check();
  await button(page, 'Save').click();
  await link(page, 'Play').click();
  await startGame(page, LAND);
  await expect(page.locator('.token [fill="var(--violet)"]')).toHaveCount(1);
  await press(page, 'n');
  const log = page.getByRole('list', { name: 'Latest moves' });
  await expect(log).not.toContainText('fixed cost');
  await log.focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(log).toContainText('Mei pays the $200 fixed cost.');
});

test('at 960 × 640 nothing is under 11 pixels or cut short, with four at each table', async ({ app, page }) => {
  await app.resize(960, 640);
  await signIn(page);
  for (const game of sized([LAND, 'Angler', HOOK], [LAND, CASINO, 'Angler', 'Quayside', HOOK])) {
    await startGame(page, game, { seats: 4, length: 'Quick', prepare: seeded(page, 'axe') });
    await setSpeed(page, 'Instant');
    await ([LAND, CASINO].includes(game)
      ? playThrough(page, ({ revision }) => revision > sized(30, 60))
      : atRest(page));
    expect([game, await tinyTexts(page), await cutTexts(page)]).toEqual([game, [], []]);
    await expectNoViolations(page, game);
    await link(page, 'Leave table').click();
  }
});

test('while the die hangs on a lost game, Undo, Details and Leave show the result before they act', async ({ app }) => {
  const page = await reachBet(app);
  const result = page.getByRole('heading', { name: 'Crab wins!' });
  const dialog = page.getByRole('dialog');
  async function stakeAll() {
    await atRest(page);
    await setSpeed(page, 'Relaxed');
    await takeChips(page, 1);
    await page.keyboard.press('g');
    await page.locator('.hanging').waitFor();
    // Pausing keeps the lost bet from being shown, however slowly the test runs.
    await page.keyboard.press('p');
  }
  async function undo() {
    const { gameId } = app;
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.keyboard.press('u');
    await expect.poll(() => app.gameId).not.toBe(gameId);
  }

  const round = await page.locator('.round').textContent();
  await stakeAll();
  await expect(button(page, 'Give up')).toBeVisible();
  await page.keyboard.press('u');
  await expect(dialog).toContainText('Crab has won, and that result stands.');
  await expect(dialog).toContainText(`in ${round.toLowerCase()},`);
  await page.keyboard.press('Escape');
  await expect(result).toBeVisible();
  await undo();

  await stakeAll();
  await button(page, 'Details').click();
  await dialog.waitFor();
  expect(await page.locator('#card-title').count()).toBe(1);
  await page.keyboard.press('Escape');
  await undo();

  await stakeAll();
  await link(page, 'Leave table').click();
  await expect(result).toBeVisible();
  await link(page, 'Leave table').click();
  await expect(page.locator('h1')).toHaveText('What shall we play, Mei?');
});

test('a bet’s field has room for its words, and a paused bet leaves Resume clear', async ({ app }) => {
  const page = await reachBet(app);
  await app.resize(960, 640);
  const field = page.getByRole('textbox', { name: 'Bet' });
  await field.fill(await field.getAttribute('placeholder'));
  expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await page.getByRole('radio', { name: 'Relaxed' }).check();
  await field.fill('1,000');
  await button(page, 'Low $1,000').click();
  await page.locator('.bet-felt').waitFor();
  await page.keyboard.press('p');
  await button(page.locator('.area'), 'Resume').waitFor();
  const [felt, resume] = await Promise.all(
    [page.locator('.bet-felt'), button(page.locator('.area'), 'Resume')].map((part) => part.boundingBox()),
  );
  expect(felt.y + felt.height).toBeLessThan(resume.y);
  expect(app.steps()).toContain('bet 1000 low');
});
