import { sized } from '../engine/testing.ts';
import { takeFirstHint } from './ask-coach.ts';
import { cutTexts } from './legible.ts';
import {
  atRest,
  button,
  CASINO,
  chooseSeed,
  gameCard,
  giveSeat,
  giveUp,
  HOOK,
  LAND,
  link,
  playInOrder,
  playThrough,
  press,
  seat,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const ranking = (page) => page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');

for (const [game, id] of [
  [LAND, 'land'],
  [CASINO, 'casino'],
].slice(sized(1, 0))) {
  test(`four at ${game}: the only person goes out, and everyone is ranked`, async ({ app }) => {
    const page = await sitDown(app, id, { rivals: ['Crab', 'Minnow', 'Heron'] });
    await app.resize(960, 640);
    await expect(page.getByText('The coach is off with more than two players.')).toBeVisible();
    await playThrough(page, ({ question }) => question?.includes('buy'));
    const question = await page.locator('[data-next]').boundingBox();
    const plate = await page.locator('[data-seat="3"]').boundingBox();
    expect(plate.y + plate.height).toBeLessThan(question.y);
    await page.keyboard.press('y');

    await button(page, 'Give up').click();
    await expect(page.getByRole('dialog')).toContainText('your squares return to the bank');
    await button(page.getByRole('dialog'), 'Give up').click();
    await expect(page.locator('[data-seat="0"]')).toContainText('Gave up');
    await expect(page.getByRole('log')).toContainText('Mei gave up, and their squares return to the bank.');
    await expect(page.getByRole('img', { name: /Mei/ })).toHaveCount(0);
    await button(page.locator('.area'), 'Skip to the end').click();
    await expect(ranking(page)).toHaveText([/^1/, /^2/, /^[23]/, /^4Mei.*Gave up/], { timeout: 60_000 });

    await link(page, 'Leave table').click();
    await link(page, 'Mei').click();
    await gameCard(page, game).click();
    await expect(page.getByRole('radio', { name: /^4 players/ })).toBeChecked();
  });
}

test('a new player is made from the list, and the table is remembered', async ({ app, page }) => {
  await signIn(page);
  await link(page, CASINO).click();
  await giveSeat(page, 2, 'New player');
  await page.keyboard.press('Escape');
  await expect(button(page, /^Otter/)).toHaveAttribute('aria-current', 'true');
  await button(page, 'New player…').click();
  await page.getByLabel('Name', { exact: true }).fill('Ada');
  await page.keyboard.press('Enter');
  await expect(seat(page, 2)).toContainText('Ada');
  await playInOrder(page);
  await button(page, 'Start game').click();

  await giveUp(page);
  await link(page, 'Leave table').click();
  await expect(page.getByRole('heading', { name: 'What shall we play, Mei?' })).toBeVisible();
  await page.reload();
  await link(page, CASINO).click();
  await expect(seat(page, 2)).toContainText('Ada');
  await app.call('profiles.delete', { profileId: 2 });
  await page.reload();
  await expect(seat(page, 2)).toContainText('Otter');
});

test('a newcomer gets the quick game, with worth, a hint and a place in the statistics', async ({ page }) => {
  await signIn(page);
  await link(page, LAND).click();
  await expect(page.getByRole('radio', { name: /^Quick/ })).toBeChecked();
  await playInOrder(page);
  await button(page, 'Start game').click();
  await atRest(page);
  await setSpeed(page, 'Instant');
  await expect(page.getByText('50 rounds left')).toBeVisible();
  await expect(page.locator('[data-seat="0"]')).toContainText('Worth $99,800');
  await press(page, 'n');
  await expect(page.locator('[data-next]')).toContainText('It counts as $500 of land, so your worth falls by $600.');
  await takeFirstHint(page);
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText('Do not buy');
  await press(page, 'y');
  await giveUp(page);
  await expect(ranking(page)).toHaveText([/Otter\$/, /Mei.*Gave up/]);
  await expect(page.getByRole('row', { name: /^Land owned/ })).toContainText('+$500');

  await link(page, 'Leave table').click();
  await link(page, 'Mei').click();
  await expect(page.getByRole('list', { name: 'History' }).getByText('Quick', { exact: true })).toBeVisible();
  await gameCard(page, LAND).click();
  await expect(page.getByRole('radio', { name: '2 players · Quick' })).toBeChecked();
  await expect(page.getByText('Highest winning balance')).toBeVisible();
  await expect(page.getByText('Fewest rounds to win')).toBeHidden();
});

async function seatFourPeople(app, game) {
  const page = await sitDown(app, game, { rivals: ['Ada', 'Bo', 'Cy'], seed: 'bet 12', speed: 'instant' });
  await app.resize(960, 640);
  return page;
}

async function giveUpFor(page, name) {
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('radio', { name }).check();
  await button(page.getByRole('dialog'), 'Give up').click();
}

test('four people’s orders are each named, leave the log in view, and go out with their seat', async ({ app }) => {
  const page = await seatFourPeople(app, 'land');
  const always = { kind: 'always' };
  const orders = { 'two-dice': always, buy: always, bail: always, upgrade: { kind: 'upTo', level: 3 } };
  app.change('UPDATE accounts SET orders = ?', JSON.stringify(orders));
  await page.reload();
  await expect(button(page, /^Withdraw/)).toHaveCount(16);
  await expect(page.getByRole('list', { name: 'Latest moves' })).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Withdraw for Cy: Always buy').click();
  await giveUpFor(page, 'Ada');
  await expect(button(page, /^Withdraw/)).toHaveCount(11);
  expect(await cutTexts(page)).toEqual([]);
});

test('a stake that is half typed outlasts another’s giving up', async ({ app }) => {
  const page = await seatFourPeople(app, 'casino');
  const { question, revision } = await playThrough(page, (state) => state.question?.includes('place a bet'));
  await page.keyboard.type('25');
  await giveUpFor(page, question.includes('Cy') ? 'Bo' : 'Cy');
  await atRest(page, revision);
  await page.keyboard.type('0g');
  await atRest(page, revision + 1);
  expect(app.steps()[revision + 1]).toBe('bet 250 high');
});

test('a large table’s set-up shortens no name, and its result gives the player’s place', async ({ app, page }) => {
  await app.resize(960, 640);
  await signIn(page);
  const prepare = async () => {
    expect(await cutTexts(page)).toEqual([]);
    await chooseSeed(page, 'axe');
  };
  await startGame(page, HOOK, { seats: 13, prepare });
  await press(page, 's');
  await expect(ranking(page).filter({ hasText: 'Mei' })).toHaveText(/^\d+Mei/);
  await expect(ranking(page).first()).toHaveText(/^1/);
});
