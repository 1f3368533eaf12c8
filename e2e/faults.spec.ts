// These tests guard against faults of play that are common in other computer games.
import en from '../electron/locales/messages/en.json' with { type: 'json' };
import {
  atRest,
  button,
  CASINO,
  giveSeat,
  HOOK,
  LAND,
  link,
  press,
  secondClick,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

test('a double click or a held key is one step, at any speed', async ({ app }) => {
  const page = await sitDown(app, 'hook', { rivals: ['Guest'] });
  for (const speed of ['Normal', 'Instant']) {
    await setSpeed(page, speed);
    const { revision } = await atRest(page);
    // The pause lets the next player's button come up under the pointer.
    await button(page, /Flip a card/).dblclick({ delay: 80 });
    await atRest(page, revision);
    expect(app.steps()).toHaveLength(revision + 1);

    await page.keyboard.down('Space');
    await atRest(page, revision + 1);
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await atRest(page, revision + 1);
    expect(app.steps()).toHaveLength(revision + 2);
  }
});

test('the rest of a double click leaves alone what has come under the pointer', async ({ app }) => {
  const page = await sitDown(app, 'hook', { rivals: ['Guest'] });
  const autoplay = page.getByRole('switch', { name: 'Autoplay' });
  const instant = page.getByRole('radio', { name: 'Instant' });

  await atRest(page);
  await button(page, /Flip a card/).click();
  await atRest(page, 0);
  for (const control of [autoplay, page.getByText('Autoplay', { exact: true }), instant]) {
    await secondClick(page, control);
    await expect(autoplay).not.toBeChecked();
    await expect(instant).not.toBeChecked();
  }

  // A double click whose first click was also on the switch does toggle the switch twice.
  await autoplay.click();
  await expect(autoplay).toBeChecked();
  await secondClick(page, autoplay);
  await expect(autoplay).not.toBeChecked();
});

test('a key pressed during a move finishes it, and does not answer the question to come', async ({ app }) => {
  const page = await sitDown(app, 'casino', { speed: 'relaxed' });
  await atRest(page);
  await page.keyboard.press('Space');
  await page.locator('.tumbling').waitFor();
  await page.keyboard.press('y');
  expect((await atRest(page, 0)).question).toContain(', buy ');
  expect(app.steps()).toHaveLength(1);
});

testAlone('the layout follows a resize during the deal', async ({ app, page }) => {
  await signIn(page);
  // With the page's timers stopped, the deal lasts for as long as the test needs it.
  await page.clock.install();
  const prepare = () => page.clock.pauseAt(Date.now() + 60_000);
  await startGame(page, HOOK, { seats: 4, prepare });
  await page.locator('[data-dealing]').waitFor({ state: 'attached' });
  await app.resize(960, 640);
  const strays = await page.evaluate(() => {
    document.getAnimations().forEach((animation) => animation.finish());
    const centres = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
    const piles = centres('.pile');
    const cards = centres('[data-dealing] > *');
    return {
      cards: cards.length,
      off: cards.filter((card) => !piles.some((pile) => Math.hypot(pile.x - card.x, pile.y - card.y) < 2)),
    };
  });
  expect(strays).toEqual({ cards: 52, off: [] });
});

test('the old match is silent in a new game', async ({ app, page }) => {
  await signIn(page);
  const prepare = () => giveSeat(page, 1, 'Heron');
  await startGame(page, LAND, { prepare });
  await page.locator('.tumbling').waitFor();
  await link(page, 'Leave table').click();
  await link(page, CASINO).waitFor();
  const oldSteps = app.steps(1);

  await startGame(page, CASINO);
  await press(page, 'Space');
  expect(app.steps(1)).toEqual(oldSteps);
  expect(app.steps(2)).toHaveLength(1);
  await expect(page.getByRole('list', { name: 'Latest moves' })).not.toContainText('Heron');
});

test('leaving in the middle of a turn gives no free move and no new throw', async ({ app }) => {
  const page = await sitDown(app, 'land');
  await atRest(page);
  await page.keyboard.press('n');
  await page.locator('.tumbling').waitFor();
  await link(page, 'Leave table').click();
  const steps = app.steps(1);

  await link(page, /^Continue/).click();
  const { question } = await atRest(page);
  expect(question).toContain(`buy ${en[steps[1].replace('roll ', 'place.land.')]}?`);
  expect(app.steps(1)).toEqual(steps);
});

test('the Enter that confirms Chinese input does not send the form', async ({ app, page }) => {
  await signIn(page);
  await link(page, 'Profiles').click();
  await button(page, 'New profile').click();
  const input = await page.context().newCDPSession(page);
  await page.keyboard.insertText('陳');
  await input.send('Input.imeSetComposition', { text: 'xiao', selectionStart: 4, selectionEnd: 4 });
  await page.keyboard.press('Enter');
  await input.send('Input.insertText', { text: '小明' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '陳小明' })).toBeVisible();
  expect(app.query('SELECT name FROM profiles')).toEqual([{ name: 'Mei' }, { name: '陳小明' }]);
});
