import { readFileSync } from 'node:fs';
import { sized } from '../engine/testing.ts';
import { ANGLER, clickCard, deckOf, handButtons, handOf, ranksIn, uncover } from './angler-player.ts';
import { switchOnFirst } from './ask-coach.ts';
import { expectNoViolationsInEitherTheme } from './axe.ts';
import { atRest, button, HOOK, link, press, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const FACE_DOWN = Array(4).fill('Face down');
const row = (page) => page.getByRole('list', { name: 'The row' });
const statuses = (app) => app.query('SELECT origin, status FROM games ORDER BY id').map(Object.values);

async function openTable(app, rivals) {
  const page = await sitDown(app, 'angler', { rivals, speed: 'instant' });
  await atRest(page);
  return page;
}

test('Home leads with our own games, and fits all five in the smallest window', async ({ app, page }) => {
  await app.resize(960, 640);
  await signIn(page);
  await expect(page.getByRole('listitem').getByRole('heading')).toHaveText([
    'Quayside',
    ANGLER,
    /Land/,
    /Casino/,
    HOOK,
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: HOOK })).toBeInViewport({ ratio: 0.99 });
});

test('cards are played by mouse, with each catch lit beforehand, and the replay shows every hand', async ({ app }) => {
  const page = await openTable(app, ['Octopus']);
  let state = await atRest(page);
  const deck = deckOf(app);
  expect(await ranksIn(row(page))).toEqual(deck.slice(0, 4));
  expect(await handOf(page, 'Mei')).toEqual(deck.slice(4, 8));

  const catches = [];
  while (state.next !== 'end' && catches.length < sized(2, Infinity)) {
    const sizes = await handButtons(page).evaluateAll((cards) =>
      cards.map((card) => Number(/catch (\d+)/.exec(card.ariaLabel)?.[1] ?? 0)),
    );
    const size = Math.max(...sizes);
    await handButtons(page).nth(sizes.indexOf(size)).hover();
    await expect(row(page).locator('.tempting')).toHaveCount(Math.max(0, size - 1));
    state = await clickCard(page, sizes.indexOf(size));
    if (size > 0) catches.push(size);
  }
  const creel = async () => (await app.call('play.open', { gameId: 1 })).state.view.scores[0];
  expect(await creel()).toBe(catches.reduce((sum, size) => sum + size, 0));
  if (state.next !== 'end') await app.playOut();
  expect(app.steps()).toHaveLength(48);
  const caught = await creel();
  const [{ name }] = app.query('SELECT name FROM games JOIN accounts ON game_id = id AND seat = winner');
  const ranking = page.getByRole('region', { name: `${name} wins!` }).getByRole('listitem');
  await expect(ranking.first()).toContainText(name);
  await expect(ranking.filter({ hasText: 'Mei' })).toContainText(`${caught} cards`);

  await link(page, /^Review/).click();
  await page.getByRole('switch', { name: 'Show every hand' }).check();
  await expect.poll(() => handOf(page, 'Octopus')).toEqual(deck.slice(8, 12));
  expect(await handOf(page, 'Mei')).toEqual(deck.slice(4, 8));
});

test('a whole game for four by keyboard, in which Space never plays a card', async ({ app }) => {
  const page = await openTable(app, ['Crab', 'Heron', 'Octopus']);
  let state = await atRest(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  await expect(handButtons(page).last()).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  await expect(handButtons(page).first()).toBeFocused();
  expect(app.steps()).toEqual([]);

  while (state.next !== 'end') {
    const rank = (await handOf(page, 'Mei')).at(-1);
    const { revision } = state;
    // With nothing picked, Enter plays nothing.
    if (revision > 0) await page.keyboard.press('Enter');
    await page.keyboard.press(rank[0].toLowerCase());
    state = await press(page, 'Enter');
    expect(app.steps()[revision]).toBe(`play ${rank}`);
  }
  expect(app.steps()).toHaveLength(48);
});

test('the keys that are ranks are never the table’s shortcuts, wherever the focus is', async ({ app }) => {
  const page = await openTable(app);
  for (const key of ['ArrowRight', '2', 'a', 'Escape', 'a', '3', '-']) {
    await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  // Angler has no autoplay, so its key must not change the other games' setting unseen.
  expect(app.query("SELECT value FROM settings WHERE name = 'autoplay'")).toEqual([]);
});

test('the focus returns to its card after a dialog or a click on a control', async ({ app }) => {
  const page = await openTable(app);
  await page.keyboard.press('ArrowLeft');
  for (const open of [
    () => page.keyboard.press('r'),
    () => button(page, 'Settings').click(),
    () => button(page, 'Details').click(),
    () => button(page, 'Look in Crab’s creel').click(),
  ]) {
    await open();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await expect(handButtons(page).last()).toBeFocused();
  }
  await switchOnFirst(page, 'Chance to win');
  await expect(handButtons(page).last()).toBeFocused();
  await button(page, 'Hint').dblclick();
  await expect(handButtons(page).last()).toBeFocused();
});

test('a restart resumes with the same hand, and undo gives the card back', async ({ app }) => {
  const page = await openTable(app);
  await clickCard(page);
  const table = async (screen) => [await atRest(screen), await handOf(screen, 'Mei'), await ranksIn(row(screen))];
  const before = await table(page);

  const reopened = await app.restart();
  await link(reopened, /^Continue Mei vs Crab/).click();
  expect(await table(reopened)).toEqual(before);

  await clickCard(reopened, 2);
  await button(reopened, 'Undo').click();
  await button(reopened.getByRole('dialog'), 'Undo').click();
  await reopened.getByText('Practice').waitFor();
  expect(await table(reopened)).toEqual(before);
});

test('friends pass the screen under a cover, which a reopened game starts with', async ({ app }) => {
  const page = await openTable(app, ['Bo']);
  const expectCover = async (name) => {
    await expect(page.getByRole('heading', { name: `Pass to ${name}` })).toBeVisible();
    expect([await handOf(page, 'Mei'), await handOf(page, 'Bo')]).toEqual([FACE_DOWN, FACE_DOWN]);
  };
  const deck = deckOf(app);
  await expectCover('Mei');
  await uncover(page);
  expect(await handOf(page, 'Mei')).toEqual(deck.slice(4, 8));
  await clickCard(page);
  await expectCover('Bo');
  // A stray press of a key that plays a card or hurries a move must not uncover the next player's hand.
  for (const key of ['Space', 'Enter', 'y', 'n']) await page.keyboard.press(key);
  await button(page, /^Take the screen/).press('Space');
  await expect(page.getByRole('log')).toContainText('Take the screen, Bo: press T.');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expectCover('Bo');
  await atRest(page);
  await button(page, /^Take the screen/).click();
  await expect.poll(() => handOf(page, 'Bo')).toEqual(deck.slice(8, 12));
  expect(await handOf(page, 'Mei')).toEqual(FACE_DOWN);
  await page.reload();
  await expectCover('Bo');
});

test('exporting a game in play asks first, abandons it, and offers a practice copy', async ({ app }) => {
  const page = await openTable(app);
  const dialog = page.getByRole('dialog').filter({ hasNot: page.getByRole('heading', { name: 'Details' }) });
  await clickCard(page);
  const hand = await handOf(page, 'Mei');
  const file = await app.willPick('game.json');
  await link(page, 'Leave table').click();
  await link(page, 'History').click();
  await link(page, /Mei vs Crab/)
    .and(page.locator('[href*="/games/"]'))
    .click();

  await button(page, 'Details').click();
  await button(page, 'Export game').click();
  await expect(dialog).toContainText('abandoned for Mei');
  await button(dialog, 'Cancel').click();
  expect(statuses(app)).toEqual([['played', 'unfinished']]);

  await button(page, 'Export game').click();
  await button(dialog, 'Export and abandon').click();
  await button(dialog, 'Play on').click();
  await atRest(page);
  expect(JSON.parse(readFileSync(file, 'utf8')).setup.deck).toEqual(deckOf(app, 1));
  expect(statuses(app)).toEqual([
    ['played', 'abandoned'],
    ['practice', 'unfinished'],
  ]);
  expect(await handOf(page, 'Mei')).toEqual(hand);
});

test('axe finds no violation at Angler’s table, in either theme', async ({ app }) => {
  const page = await openTable(app, ['Bo']);
  const check = () => expectNoViolationsInEitherTheme(page);
  await check();
  await uncover(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('log')).toContainText(/Mei, play a card\. The row is .+ You hold /);
  await check();
  await button(page, 'Look in Bo’s creel').click();
  await expect(page.getByRole('dialog')).toContainText('Nothing yet');
  await check();
});
