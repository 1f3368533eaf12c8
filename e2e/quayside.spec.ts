import { sized } from '../engine/testing.ts';
import { takeFirstHint } from './ask-coach.ts';
import { expectNoViolations } from './axe.ts';
import { atRest, atStep, button, chooseSeed, link, press, signIn, startGame } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const dice = (page) => page.getByRole('toolbar', { name: 'The dice' }).getByRole('button');
const landings = (page) => page.locator('[data-landing]');
const faceOf = async (die) => /^Take the (\d)/.exec(await die.getAttribute('aria-label'))[1];

test('a die is taken by a click on it or its square, or by its face, and shows what it leaves', async ({ app }) => {
  const page = await sitDown(app, 'quayside', { rivals: ['Octopus'], speed: 'instant' });
  await atRest(page);
  await expect(dice(page)).toHaveCount(4);
  // An option is written once, under its die, and its square gets only the die's face.
  await expect(page.locator('.die').first()).toHaveText(/\+1\s*a new plot/);
  await expect(page.locator('.board').getByText('a new plot')).toHaveCount(4);
  await expect(page.locator('.offered svg')).toHaveCount(await landings(page).count());
  await expect(button(page, /^Skip/)).toBeHidden();
  await expect(page.getByRole('log', { name: 'Moves' })).toContainText(/Mei, type a die’s face. Take the \d: /);
  await page.keyboard.press('ArrowRight');
  await expect(dice(page).first()).toBeFocused();
  await expect(page.locator('.leaves')).toContainText('leaves Octopus');
  await expect(page.locator('.left').first()).toBeVisible();
  await expectNoViolations(page);

  for (const take of [
    () => page.keyboard.press('Enter'),
    () => dice(page).first().click(),
    (face) => page.locator(`[data-landing='${face}']`).click(),
    (face) => page.keyboard.press(face),
  ]) {
    const [{ revision }, face] = [await atRest(page), await faceOf(dice(page).first())];
    await take(face);
    await atRest(page, revision);
    expect(app.steps()[revision]).toBe(`take ${face}`);
  }

  // Neither Space nor a digit that no die shows takes a die, and in Quayside digits do not change the speed.
  const steps = app.steps();
  const shown = await Promise.all((await dice(page).all()).map(faceOf));
  await page.getByRole('application').focus();
  for (const key of [...'123456'].filter((face) => !shown.includes(face))) await page.keyboard.press(key);
  await page.keyboard.press('Space');
  await takeFirstHint(page);
  await expect(page.locator('main .mark.advised')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
  expect(app.steps()).toEqual(steps);
});

test('Skip is there while a rival’s move is waiting to be shown, and gone at my next choice', async ({ app }) => {
  const page = await sitDown(app, 'quayside', { speed: 'relaxed' });
  const { revision } = await atRest(page);
  await dice(page).first().click();
  await button(page, 'Pause').click();
  await button(page, 'Skip to my next choice').click();
  expect(await atRest(page, revision)).toMatchObject({ next: 'choice' });
  await expect(button(page, /^Skip/)).toBeHidden();
});

test('a table of four is played out in the smallest window, and reviewed for every seat', async ({ app }) => {
  const page = await sitDown(app, 'quayside', { rivals: ['Minnow', 'Crab', 'Heron'], speed: 'instant' });
  await atRest(page);
  await app.resize(960, 640);
  const take = async () => press(page, await faceOf(dice(page).first()));
  let state = await take();
  while (sized(false, state.next !== 'end')) state = await take();
  if (state.next !== 'end') await app.playOut();
  await expect(page.getByRole('list', { name: 'Ranking' }).getByRole('listitem')).toHaveCount(4);
  await expect(page.locator('.remark')).toHaveText(/played (clearly )?best|favoured|It turned|^Mei · /);
  await expect(button(page, 'Rematch')).toBeInViewport();
  await expect(button(page, 'Pause')).toBeHidden();

  await link(page, /^Review/).click();
  await atStep(page, 4);
  await expect(page.getByRole('img', { name: 'Each player’s chance to win' })).toBeVisible();
  await page.keyboard.press('n');
  await expect(page.locator('main .mark.played')).toBeVisible();
  await expectNoViolations(page);
  await expect.poll(() => app.query('SELECT count(*) AS count FROM drills')[0].count).toBeGreaterThan(0);

  // The answer to a drill refers to the squares, so the marks on the squares must stay after the answer.
  await app.page.evaluate(() => (location.hash = '/'));
  await link(page, 'Start').click();
  await atRest(page);
  await dice(page).first().click();
  await page.getByRole('region', { name: 'Drills' }).getByText('This one comes back').waitFor();
  await expect(landings(page).first()).toBeVisible();
});

test('buy-outs are offered first, a toll buys a plot, and the choice of the plain game is kept', async ({
  app,
  page,
}) => {
  await signIn(page);
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  await startGame(page, 'Quayside', { prepare: () => chooseSeed(page, 'buy-outs') });
  const buying = dice(page).and(page.locator('[aria-label*="buys it for"]')).first();
  await atRest(page);
  while (await buying.isHidden()) await press(page, await faceOf(dice(page).first()));
  const [, square, toll, mine, theirs] = /’s (.+) · buys it for\s(\d) .*Mei (.+) · Crab ([+−]\d+)\.$/.exec(
    await buying.getAttribute('aria-label'),
  );
  await expect(buying.locator('..').locator('[data-change]')).toHaveText(
    [mine, theirs].map((change) => change.replace('+0', '±0')),
  );
  await expect(page.getByRole('img', { name: new RegExp(`^${square}`) })).toContainText(`Price ${toll}`);
  await press(page, await faceOf(buying));
  await expect(page.getByRole('log', { name: 'Moves' })).toContainText(`buys ${square} from Crab for ${toll}`);

  await link(page, 'Leave table').click();
  const plain = page.getByRole('radio', { name: /^Plain/ });
  await startGame(page, 'Quayside', { prepare: () => plain.check() });
  expect(app.query('SELECT rules FROM games ORDER BY id')).toEqual([{ rules: '{"buyOuts":true}' }, { rules: '{}' }]);
  await link(page, 'Leave table').click();
  await link(page, 'Quayside').click();
  await expect(plain).toBeChecked();
});
