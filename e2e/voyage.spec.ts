import { adviceAt } from '../engine/coach/graded-choice.ts';
import { replay } from '../engine/records/record.ts';
import { coachOf } from '../engine/records/review.ts';
import { findHarbour, HARBOURS } from '../engine/voyage/coasts.ts';
import { guidedMoves, positionOf } from '../engine/voyage/positions.ts';
import { expectNoViolations } from './axe.ts';
import { atRest, button, heard, link, press, signIn } from './player.ts';
import { expect, test } from './test.ts';

async function asNewcomer(app, page, settings) {
  await signIn(page);
  await app.call('settings.change', { speed: 'instant', ...settings });
  await page.reload();
  await app.resize(960, 640);
}

test('a newcomer learns Quayside by keyboard, and goes on to earn a lesson’s stars', async ({ app, page }) => {
  await asNewcomer(app, page);
  await button(page.getByRole('region', { name: 'Your first game' }), 'Learn it').click();
  const faces = guidedMoves(findHarbour('firstQuayside')).map(({ step }) => step.at(-1));
  const { revision } = await atRest(page);
  await expect.poll(() => heard(page)).toContain(`it is yours. Take the ${faces[0]}.`);
  await expectNoViolations(page);
  await page.keyboard.press((await page.locator('.prompt kbd').allInnerTexts()).find((key) => key !== faces[0]));
  await expect(page.getByRole('region', { name: 'First game' })).toContainText('follow the guide');
  expect((await atRest(page)).revision).toBe(revision);
  for (const face of faces) await press(page, face);
  await page.getByRole('heading', { name: 'Mei wins!' }).waitFor();

  await button(page, 'Next: Long Row').click();
  for (let place = 0; place < 5; place++) {
    await page.getByText(`Long Row · ${place + 1} of 5`).waitFor();
    await atRest(page);
    const record = positionOf(findHarbour('streets'), place);
    const game = replay(record);
    await page.keyboard.press(
      `${adviceAt(coachOf(record), game, game.prompt).ranked.at(place === 0 ? -1 : 0).step.face}`,
    );
    await page.getByRole('heading', { name: place === 0 ? /^Not this one/ : /^Right/ }).waitFor();
    await page.keyboard.press('Space');
  }
  await expect.poll(() => heard(page)).toContain('2 of 3 stars');
  await expectNoViolations(page);
  await link(page, 'Sea chart').click();
  await expect(page.getByRole('radio', { name: /^Long Row/ })).toHaveAccessibleName(/Build streets · 2 of 3 stars$/);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/Your next harbour$/);
  expect(app.query('SELECT * FROM totals')).toEqual([]);
});

test('a first game can be skipped, and the chart fits the smallest window with no harbour over another', async ({
  app,
  page,
}) => {
  await asNewcomer(app, page);
  await button(page, 'Skip').click();
  await expect(page.getByRole('region', { name: 'Your next harbour' })).toContainText('Long Row');
  await link(page, 'Voyage').click();
  const harbours = page.getByRole('group', { name: 'Sea chart' }).locator('ol > li');
  await expect(harbours).toHaveCount(HARBOURS.length);
  await expectNoViolations(page);
  const sea = await page.locator('.sea').boundingBox();
  const boxes = await Promise.all((await harbours.all()).map((harbour) => harbour.boundingBox()));
  for (const [index, { x, y, width, height }] of boxes.entries()) {
    expect([x > sea.x, y > sea.y, x + width < sea.x + sea.width, y + height < sea.y + sea.height]).not.toContain(false);
    expect(boxes.slice(0, index).filter((other) => Math.hypot(other.x - x, other.y - y) < 1.4 * width)).toEqual([]);
  }
  await page.getByRole('radio', { checked: true }).focus();
  for (let count = 0; count < HARBOURS.length; count++) {
    await page.keyboard.press('ArrowRight');
    expect(await page.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
  }
});

test('autoplay makes no move of a first game', async ({ app, page }) => {
  await asNewcomer(app, page, { autoplay: true });
  await page.evaluate(
    (id) => (location.hash = `/table/${id}`),
    await app.call('voyage.sail', { harbour: 'firstHook' }),
  );
  for (const { at } of guidedMoves(findHarbour('firstHook'))) {
    expect(await atRest(page)).toMatchObject({ next: 'go', revision: at });
    await press(page, 'Space');
  }
  await expect(link(page, 'Play a whole game')).toBeVisible();
});

test('a hint says that it costs the stars, and trying again gives another position', async ({ app, page }) => {
  await asNewcomer(app, page);
  await link(page, 'Voyage').click();
  await page.getByRole('radio', { name: /^Bare Skerry/ }).check();
  await button(page, 'Set sail').click();
  await atRest(page);
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText('This try will earn no stars.');
  await button(page, 'Ask the coach').click();
  await page.getByRole('list', { name: 'Options' }).waitFor();
  await app.playOut();
  await expect(page.locator('.result')).toContainText('The coach helped, so this try earns no stars.');
  await expectNoViolations(page);
  await button(page, 'Try again').click();
  await page.waitForURL(/table\/2$/);
  expect(app.query('SELECT DISTINCT setup FROM games')).toHaveLength(2);
});
