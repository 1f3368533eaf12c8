import { sized } from '../engine/testing.ts';
import { cutTexts, tinyTexts } from './legible.ts';
import { atRest, button, HOOK, link, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const length = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

async function addPlayer(page, name) {
  await button(page, 'Add a player').click();
  await button(page.getByRole('dialog'), new RegExp(`^${name}`)).click();
}

test('three play the quick game, which comes first, and the full game waits for a table that it seats', async ({
  app,
  page,
}) => {
  await signIn(page);
  await link(page, HOOK).click();
  await expect(length(page, 'Quick')).toBeChecked();
  await expect(length(page, 'Full')).toBeEnabled();
  await addPlayer(page, 'Heron');
  await expect(length(page, 'Full')).toBeDisabled();
  await expect(length(page, 'Full')).toHaveAccessibleName(/Add or remove players/);
  await button(page, 'Start game').click();
  await expect(page.getByText('30 rounds left')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('dealt 17 cards');
  await atRest(page);
  await page.keyboard.press('s');
  await page.getByRole('list', { name: 'Ranking' }).waitFor();

  const [{ rules, rounds }] = app.query('SELECT rules, rounds FROM games');
  expect(rules).toBe('{"rounds":30}');
  await expect(page.getByText(`${rounds} rounds played`)).toBeVisible();

  // The table of three is remembered, even if a link asks for the full game.
  await page.evaluate(() => (location.hash = '/new/hook?variant=false'));
  await expect(length(page, 'Quick')).toBeChecked();
  await addPlayer(page, 'Minnow');
  await length(page, 'Full').check();
  await expect(button(page, 'Add a player')).toBeHidden();
});

/** Lists the parts of the table that overlap a part of another seat, a sign or the button, or leave the table. */
function crowdedParts(page) {
  return page.evaluate(() => {
    const area = document.querySelector('.area').getBoundingClientRect();
    const parts = [...document.querySelectorAll('.seat :is(.name, .held, .pile, .avatar), .sign, .go, .playing-card')];
    const boxes = parts.map((part) => ({ part, box: part.getBoundingClientRect(), of: part.closest('.seat') ?? part }));
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const isOutside = (box) => box.left < area.left || box.right > area.right || box.bottom > area.bottom;
    return boxes
      .filter(({ box, of }) => isOutside(box) || boxes.some((other) => other.of !== of && meet(box, other.box)))
      .map(({ part }) => `${part.className}: ${part.textContent}`);
  });
}

const LONG_NAME = 'Grandmother Wilhelmina Featherstonehaugh';

for (const seats of sized([6, 52], [2, 3, 4, 5, 6, 13, 26, 52]))
  test(`${seats} boats keep clear of each other at any size of window`, async ({ app }) => {
    const rivals = Array.from({ length: seats - 1 }, (_, index) => (index ? `Octopus ${index}` : LONG_NAME));
    const page = await sitDown(app, 'hook', { rivals, speed: 'instant', houseRules: { rounds: 30 } });
    await atRest(page);
    await page.keyboard.press('Space');
    await atRest(page, 0);
    for (const size of [
      [1280, 800],
      [960, 640],
    ]) {
      await app.resize(...size);
      await expect.poll(() => crowdedParts(page)).toEqual([]);
    }
    expect(await tinyTexts(page)).toEqual([]);
    expect((await cutTexts(page)).filter((text) => text !== LONG_NAME)).toEqual([]);
  });
