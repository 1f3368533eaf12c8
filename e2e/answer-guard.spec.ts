// These tests check that a click or a key that was meant for one prompt never answers the next.
import { SPEEDS } from '../electron/contract/values.ts';
import { sized } from '../engine/testing.ts';
import { handButtons } from './angler-player.ts';
import { atRest, atStep, button, giveUp, link, playThrough, press, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

const dice = (page) => page.getByRole('toolbar', { name: 'The dice' }).getByRole('button');
const FRIENDS = ['Ada', 'Bo'].map((name) => ({ kind: 'guest', name }));

/** Each game has keys that answer its first prompt, and a target that answers it when clicked. */
const ANSWERS = {
  quayside: { keys: ['ArrowRight', 'Enter'], target: (page) => dice(page).first() },
  angler: { keys: ['ArrowRight', 'Enter'], target: (page) => handButtons(page).first() },
  land: { keys: ['Space'], target: (page) => page.locator('.answers button').first() },
  casino: { keys: ['Space'], target: (page) => page.locator('.go, .answers button').last() },
  hook: { keys: ['Space'], target: (page) => page.locator('.go') },
};

/** Opens a game with the page's clock stopped, so that a slow machine cannot lengthen the time between presses. */
async function openStill(app, page, game, speed) {
  const gameId = await app.call('play.create', { game, seats: FRIENDS, drawSeating: false, seed: 'golden' });
  const former = await page.locator('main').elementHandle();
  await page.evaluate((id) => (location.hash = `/table/${id}`), gameId);
  await former.waitForElementState('hidden');
  await comeToRest(page);
  await page.getByRole('radio', { name: speed }).check();
  await page.clock.runFor(1);
}

async function comeToRest(page) {
  await expect(async () => {
    await page.clock.fastForward(4000);
    expect(await page.locator('[data-revision]:not(:has([aria-busy=true]))').count()).toBe(1);
  }).toPass({ intervals: [0] });
  if ((await atRest(page)).next !== 'uncover') return;
  await page.keyboard.press('t');
  await page.locator('[data-next=choice]').waitFor();
  await comeToRest(page);
}

/** The first press answers. Those that follow it, a fifth of a second apart, must change nothing. */
async function expectOneAnswer(app, page, first, others) {
  const before = app.steps().length;
  await first();
  await expect.poll(() => app.steps().length, { intervals: [20] }).toBeGreaterThan(before);
  const steps = app.steps();
  for (const other of others) {
    await page.clock.runFor(200);
    await other();
  }
  if (steps.at(-1).startsWith('play')) await expect(button(page, /^Take the screen/)).toBeVisible();
  await comeToRest(page);
  expect(app.steps()).toEqual(steps);
}

testAlone(
  'between two people, a run of keys or clicks is one answer, in each game at each speed',
  async ({ app, page }) => {
    testAlone.slow();
    await signIn(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const key = (name) => () => page.keyboard.press(name);
    const click = (clickCount) => async () => {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    for (const [game, { keys, target }] of Object.entries(ANSWERS))
      for (const speed of sized(['normal', 'instant'], SPEEDS))
        await testAlone.step(`${game}, ${speed}`, async () => {
          await openStill(app, page, game, speed);
          for (const name of keys.slice(0, -1)) await page.keyboard.press(name);
          const last = keys.at(-1);
          const late = game === 'angler' ? ['Space', 't', 't', last] : ['Space', 'Space', 'Space', last];
          await expectOneAnswer(app, page, key(last), late.map(key));

          await target(page).hover({ force: true });
          await expectOneAnswer(app, page, click(1), [2, 3, 4].map(click));
        });
  },
);

testAlone('in Quayside, a repeated digit, a click on a square and a long press take one die', async ({ app, page }) => {
  await signIn(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openStill(app, page, 'quayside', 'instant');
  const faces = [...'123456'].map((face) => () => page.keyboard.press(face));
  const typeAll = async () => {
    for (const type of faces) await type();
  };
  await expectOneAnswer(app, page, typeAll, [typeAll, typeAll, typeAll]);
  const clickSquare = () => page.locator('[data-landing]').first().click({ force: true });
  await expectOneAnswer(app, page, clickSquare, [clickSquare, clickSquare]);

  // The press that hurries this move is let go only when the next prompt has long been open.
  await page.getByRole('radio', { name: 'Relaxed' }).check();
  await dice(page).first().click();
  await page.locator('.dice .moved').waitFor({ state: 'attached' });
  const steps = app.steps();
  await page.mouse.down();
  await comeToRest(page);
  await page.mouse.up();
  await comeToRest(page);
  expect(app.steps()).toEqual(steps);
});

test('Space neither takes a die nor spends, whichever answer has the focus', async ({ app }) => {
  const page = await sitDown(app, 'land', { seed: 'golden', speed: 'instant' });
  await atRest(page);
  await button(page, /^Two dice/).focus();
  const { question, revision } = await press(page, 'Space');
  expect(question).toContain('buy');
  await button(page, /^Buy for/).press('Space');
  await press(page, 'n');
  expect([app.steps()[0], app.steps()[revision]]).toEqual(['two-dice no', 'buy no']);

  // A focused switch takes the Space key for itself, so the Throw button hides its Space badge.
  const badge = page.locator('.throw kbd');
  await expect(badge).toBeVisible();
  await page.getByRole('switch', { name: 'Autoplay' }).focus();
  await expect(badge).toBeHidden();

  const gameId = await app.call('play.create', { game: 'quayside', seats: FRIENDS, drawSeating: false });
  await page.evaluate((id) => (location.hash = `/table/${id}`), gameId);
  await dice(page).first().waitFor();
  const before = await atRest(page);
  await dice(page).first().press('Space');
  expect(await atRest(page)).toEqual(before);
  await expect(dice(page).first()).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByRole('toolbar', { name: 'The dice' })).toBeFocused();
  expect(app.steps().filter((step) => step.startsWith('take'))).toHaveLength(1);
});

test('in Try again, only the answer shows N, and a click on the graph leaves the keys as they were', async ({
  app,
}) => {
  const page = await sitDown(app, 'land', { seed: 'golden', speed: 'instant' });
  await playThrough(page, ({ revision }) => revision > 3);
  await giveUp(page);
  await link(page, /^Review/).click();
  await button(page, 'Try again').waitFor();
  await page.getByRole('slider').click();
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Home');
  await atStep(page, 0);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('footer')).toHaveAttribute('data-at', '2');
  const showing = (key) => page.locator(`[aria-keyshortcuts=${key}]`);
  await expect(showing('N')).toHaveText(/^Next slip/);
  await page.keyboard.press('t');
  await atRest(page);
  await expect(showing('N')).toHaveText(/^Pass/);
  await expect(showing('Space').or(showing('P'))).toHaveCount(0);
});

test('autoplay in Land says what it needs, and throws once it has it', async ({ app }) => {
  const page = await sitDown(app, 'land', { seed: 'golden', speed: 'instant', rivals: ['Crab', 'Heron', 'Minnow'] });
  await app.resize(960, 640);
  await atRest(page);
  const need = page.locator('[data-next]').getByText('Autoplay needs to know how many dice');
  await expect(need).toBeHidden();
  await page.keyboard.press('a');
  await expect(need).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Autoplay needs to know');
  await button(page, 'Never two dice').click();
  const { revision } = await atRest(page, 0);
  await press(page, 'n');
  expect(app.steps().length).toBeGreaterThan(revision + 3);
  expect((await atRest(page)).question).not.toContain('to throw');
});
