import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reading } from '../electron/database/database.ts';
import { transcript } from '../engine/records/transcript.ts';
import { cases } from '../engine/testing.ts';
import {
  atRest,
  atStep,
  gameCard,
  button,
  CASINO,
  giveUp,
  LAND,
  link,
  playThrough,
  press,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const figure = (page, name) => page.locator('dt', { hasText: new RegExp(`^${name}$`) }).locator('+ dd');

async function drop(page, file) {
  const input = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  }
}

test('a profile is created, renamed, compared and deleted', async ({ app, page }) => {
  await signIn(page);
  await link(page, 'Profiles').click();
  await button(page, 'New profile').click();
  await page.getByLabel('Name').fill(' MEI ');
  await button(page, 'Create profile').click();
  await expect(page.getByRole('alert')).toContainText('already a profile called Mei');
  await page.getByLabel('Name').fill('Zoe');
  await button(page, 'Create profile').click();

  await link(page, 'Play').click();
  await startGame(page, CASINO, { opponent: 'Mei' });
  await giveUp(page);
  await link(page, 'Leave table').click();
  await link(page, 'Zoe').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Name').fill('Zoë');
  await page.getByRole('radio', { name: 'Non-binary' }).check();
  await page.getByRole('radio', { name: 'Violet' }).check();
  await button(page, 'Save').click();
  await expect(page.locator('h1')).toHaveText('Zoë');
  expect(app.query('SELECT gender, colour FROM profiles WHERE id = 2')).toEqual([
    { gender: 'nonBinary', colour: 'violet' },
  ]);

  await link(page, 'See all in History').click();
  await page.getByLabel('Result', { exact: true }).selectOption('Won');
  await expect(page.getByText('No game fits these filters')).toBeVisible();
  await link(page, 'Zoë').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('Games against other profiles (1) stay');
  await button(page.getByRole('dialog'), 'Delete').click();
  await link(page, 'Mei').first().click();
  await expect(gameCard(page, CASINO)).toContainText('Won 1 of 1');
});

test('undo brings the same dice, makes the game practice, and counts it as abandoned', async ({ app }) => {
  const page = await sitDown(app, 'land', { speed: 'instant' });
  const thrown = await press(page, 'n');
  await button(page, 'Undo').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await expect(page.getByText('Practice')).toBeVisible();
  expect((await atRest(page)).revision).toBe(0);
  expect(await press(page, 'n')).toEqual(thrown);

  await link(page, 'Leave table').click();
  await startGame(page, LAND);
  await link(page, 'Leave table').click();
  await button(page, /^Discard/)
    .first()
    .click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(link(page, /^Continue/)).toHaveCount(1);
  await link(page, 'Mei').click();
  await gameCard(page, LAND).click();
  await expect(figure(page, 'Abandoned')).toHaveText('2');
});

test('a dropped record opens its replay, which steps, plays and follows its chart', async ({ app, page }) => {
  await signIn(page, 'You');
  const { record, expect: result } = cases('casino')[1];
  const file = join(app.folder, 'from a friend.json');
  const reordered = Object.fromEntries(Object.entries(record).reverse());
  writeFileSync(file, `\uFEFF${JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')}`);
  await drop(page, file);

  const balance = page.locator('[data-seat="0"] .balance');
  // The analysis screen opens at the game's first choice, not at step 0.
  await atStep(page, 1);
  await page.keyboard.press('Home');
  await atStep(page, 0);
  await expect(balance).toHaveText('$5,000');
  await button(page, 'Step forward').click();
  await atStep(page, 1);
  await button(page, 'Step forward').click();
  await expect(balance).toHaveText('$4,710');
  await button(page, 'Step back').click();
  await expect(balance).toHaveText('$5,000');

  const chart = await page.getByRole('slider').boundingBox();
  await page.mouse.move(chart.x + 3, chart.y + 20);
  await page.mouse.down();
  await page.mouse.move(chart.x + chart.width / 2, chart.y + 20, { steps: 5 });
  await page.mouse.up();
  await atStep(page, /^1\d$/);
  await setSpeed(page, 'Instant');
  await button(page, 'Play').click();
  await expect(balance).toHaveText(`$${result.money[0].toLocaleString('en')}`);
  expect(app.query('SELECT * FROM totals')).toEqual([]);
});

test('a record past the limits is refused by name', async ({ app, page }) => {
  const file = join(app.folder, 'huge.json');
  writeFileSync(file, Buffer.alloc(17 * 2 ** 20, ' '));
  await drop(page, file);
  await expect(page.getByText('huge.json: This is larger than the limit of 16 MB.')).toBeVisible();

  writeFileSync(
    await app.willPick('long.json'),
    JSON.stringify({ ...cases('land')[0].record, steps: Array(200_001).fill('roll 1') }),
  );
  await app.menu('importRecord');
  await expect(page.getByText('long.json: The record has more steps than the limit')).toBeVisible();
});

test('a game goes out as a record and a ledger, and comes back in', async ({ app, page }) => {
  await signIn(page, '=1+1 陳');
  await startGame(page, LAND);
  await setSpeed(page, 'Instant');
  await playThrough(page, ({ revision }) => revision > 10);
  await link(page, 'Leave table').click();
  await link(page, 'History').click();
  await link(page, /vs Crab/).click();

  await button(page, 'Details').click();
  const csv = await app.willPick('ledger.csv');
  await button(page, 'Export CSV').click();
  await page.getByText(`Saved as ${csv}`).waitFor();
  expect(readFileSync(csv, 'utf8').split('\r\n').slice(0, 3)).toEqual([
    '\uFEFF"Account","Turn","Reason","Amount","Fee","Tax","Balance","Round"',
    `"'=1+1 陳",0,"Opening deposit",100000,0,0,100000,1`,
    `"'=1+1 陳",1,"Fixed cost",-200,0,0,99800,1`,
  ]);

  const text = await app.willPick('game.txt');
  await button(page, 'Export as text').click();
  await page.getByText(`Saved as ${text}`).waitFor();

  const file = await app.willPick('game.json');
  await button(page, 'Export game').click();
  await page.getByText(`Saved as ${file}`).waitFor();
  const record = JSON.parse(readFileSync(file, 'utf8'));
  expect(record).toMatchObject({ format: 'hook-and-dice', version: 1, steps: app.steps(1) });
  expect(record.seed).toBeUndefined();
  expect(readFileSync(text, 'utf8')).toBe([...transcript(record)].join(''));
  await app.menu('importRecord');
  await expect(page.getByText('Imported', { exact: true })).toBeVisible();
  await atStep(page, 0);
});

test('a restore brings everything back, and keeps what it replaces', async ({ app, page }) => {
  await signIn(page);
  const backup = await app.willPick('everything.db');
  await app.menu('backUp');
  await page.getByText(`Saved as ${backup}`).waitFor();
  await startGame(page, LAND);

  await app.menu('restore');
  await button(page, 'Choose a file…').click();
  const notice = await page.getByText('The backup is restored').textContent();
  await expect(page.locator('h1')).toContainText('Mei');
  await expect(link(page, /^Continue/)).toHaveCount(0);
  const kept = reading(notice.split('kept as ')[1], (db) => db.prepare('SELECT game FROM games').all());
  expect(kept).toEqual([{ game: 'land' }]);
});
