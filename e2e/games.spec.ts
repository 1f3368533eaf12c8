import { sized } from '../engine/testing.ts';
import {
  atRest,
  button,
  CASINO,
  giveUp,
  HOOK,
  LAND,
  link,
  playThrough,
  press,
  seatGuest,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

/** The quick run uses a seed with which betting half on High ends a game of Casino within a few rounds. */
const CASINO_DICE = sized('short 2', undefined);

for (const game of [HOOK, LAND, CASINO]) {
  test(`${game}, from a new profile to the result and a rematch`, async ({ app, page }) => {
    await signIn(page);
    await startGame(page, game);
    if (game === CASINO && CASINO_DICE) {
      await link(page, 'Leave table').click();
      app.setDice(1, CASINO_DICE);
      await link(page, /^Continue/).click();
    }
    await setSpeed(page, 'Instant');
    await playThrough(page);

    const [{ name }] = app.query('SELECT name FROM games JOIN accounts ON game_id = id AND seat = winner');
    await expect(page.getByRole('heading', { name: `${name} wins!` })).toBeVisible();
    await button(page, 'Rematch').click();
    await page.waitForURL(/table\/2$/);
    expect(app.query('SELECT name FROM accounts WHERE game_id = 2 ORDER BY seat')).toEqual([
      { name: 'Crab' },
      { name: 'Mei' },
    ]);

    await link(page, 'Leave table').click();
    await link(page, 'Mei').click();
    await expect(page.getByRole('list', { name: 'History' })).toContainText(name === 'Mei' ? 'Won' : 'Lost');
  });
}

test('a restart in mid-game resumes at the same question', async ({ app, page }) => {
  await signIn(page, '陳小明');
  await startGame(page, LAND);
  await setSpeed(page, 'Instant');
  const before = await playThrough(
    page,
    ({ revision, question }) => revision > sized(6, 20) && question.includes('buy'),
  );
  const balances = await page.locator('[data-seat] .balance').allTextContents();

  const reopened = await app.restart();
  await link(reopened, /^Continue 陳小明 vs Crab/).click();
  expect(await atRest(reopened)).toEqual(before);
  await expect(reopened.locator('[data-seat] .balance')).toHaveText(balances);
});

test('the ledger and the balance on screen agree with the database', async ({ app }) => {
  const page = await sitDown(app, 'casino', { speed: 'instant' });
  await press(page, 'Space');
  await press(page, 'y');
  await link(page, 'Leave table').click();
  await link(page, 'Mei').click();

  const dollars = (amount) => `$${Math.abs(amount).toLocaleString('en')}`;
  const [{ balance }] = app.query('SELECT balance FROM accounts WHERE seat = 0');
  await expect(page.getByText('Latest balance').locator('..')).toContainText(dollars(balance));
  await link(page, /Mei vs Crab/).click();
  await button(page, 'Details').click();
  for (const [seat, name] of ['Mei', 'Crab'].entries()) {
    await page.getByRole('radio', { name }).check();
    const rows = app.query('SELECT * FROM ledger WHERE seat = ? ORDER BY step, line', seat);
    expect(rows.length).toBeGreaterThan(1);
    await expect(page.getByRole('rowgroup').getByRole('row')).toHaveText(
      rows.map(
        (row) =>
          new RegExp(
            `^${Math.max(1, Math.ceil(row.turn / 2))}\\D+${row.amount < 0 ? '−' : '\\+'}\\${dollars(row.amount)}\\${dollars(row.balance)}$`,
          ),
      ),
    );
  }
});

test('friends share the screen, and giving up is confirmed', async ({ app, page }) => {
  await signIn(page);
  const prepare = () => seatGuest(page, 2, '<b>Zoë</b>');
  await startGame(page, LAND, { prepare });
  await setSpeed(page, 'Instant');
  await press(page, 'n');
  await expect(button(page, 'Buy for $1,100 ($1,000 + 10% fee)')).toBeVisible();
  expect((await press(page, 'y')).question).toContain('<b>Zoë</b> to throw');

  await button(page, 'Give up').click();
  await button(page, 'Cancel').click();
  expect(app.query('SELECT status FROM games')).toEqual([{ status: 'unfinished' }]);
  await giveUp(page);
  await expect(page.getByRole('heading', { name: 'Mei wins!' })).toBeVisible();
});

test('autoplay throws for the player, and stops at a real choice', async ({ app }) => {
  const page = await sitDown(app, 'casino');
  await atRest(page);
  await page.keyboard.press('a');
  expect((await atRest(page, 0)).question).toContain('Mei, buy ');
  expect(app.steps()).toHaveLength(1);
});
