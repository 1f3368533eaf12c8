import { sized } from '../engine/testing.ts';
import { expectNoViolations } from './axe.ts';
import { tinyTexts } from './legible.ts';
import { atRest, button, EARLY_BET, playThrough, takeChips } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const LONG_NAMES = ['Ada', 'Bo', 'Cy'].map((name) => name.padEnd(40, 'w'));
const card = (page) => page.locator('.result');

for (const [game, crowd, options] of [
  ['quayside', 0, { houseRules: { buyOuts: true } }],
  ['angler', 0],
  ['land', 0, { houseRules: { rounds: 50, landCounts: true } }],
  ['casino', 0, { houseRules: { goal: 7500 } }],
  ['hook', 9],
].filter((_, index) => sized(index % 2 === 0, true))) {
  test(`${game} ends beside its table in the smallest window, and honours each of four people`, async ({ app }) => {
    const guests = Array.from({ length: crowd }, (_, index) => `Guest ${index}`);
    const page = await sitDown(app, game, { rivals: [...LONG_NAMES, ...guests], seed: 'ending', ...options });
    await app.resize(960, 640);
    await app.playOut();
    await expect(card(page).locator('.distinction')).toHaveCount(4 + crowd);
    await expect(card(page)).not.toContainText(/slip|lesson|played b|ran out/);
    await expect(card(page).locator('a, button')).toHaveCount(2);

    const [table, beside] = [await page.locator('.area').boundingBox(), await card(page).boundingBox()];
    expect(beside.x).toBeGreaterThan(table.x + table.width);
    expect(await card(page).evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
    expect(await tinyTexts(page)).toEqual([]);
    if (game === 'land' || crowd) await expectNoViolations(page);
  });
}

test('after a bet that ends the game, the account is all that is left in the middle of the board', async ({ app }) => {
  const page = await sitDown(app, 'casino', { dice: EARLY_BET, speed: 'instant' });
  await playThrough(page, ({ question }) => question?.includes('place a bet'));
  await takeChips(page, 1);
  await expect(page.locator('.cloth')).toHaveCount(1);
  await page.keyboard.press('g');
  await expect(
    page
      .getByRole('row', { name: /^Total/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('$0');
  await expect(page.locator('.cloth')).toHaveCount(0);
});

test('Space hurries the count and starts no rematch, and the card alone says who won', async ({ app }) => {
  const page = await sitDown(app, 'hook', { seed: 'ending', speed: 'relaxed' });
  await atRest(page);
  await page.keyboard.press('s');
  await page.locator('.counting').waitFor();
  await expect(card(page)).toBeHidden();
  for (let press = 0; press < 4; press++) await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: /wins!$/ })).toBeFocused();
  await expect(card(page).locator('.remark')).toContainText('Biggest catch');
  await expect(page.getByRole('log')).toContainText(await card(page).locator('.remark').innerText());
  await expect(page.getByRole('log')).not.toContainText('wins!');
  expect(app.query('SELECT id FROM games')).toHaveLength(1);
  await page.keyboard.press('Tab');
  await expect(button(page, /^Rematch/)).toBeFocused();
});
