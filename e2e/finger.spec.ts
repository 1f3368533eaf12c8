// These tests send touches through Chromium's own input, which makes the taps, holds and clicks from them.
import { variantOf } from '../engine/core/variants.ts';
import { GAMES } from '../engine/games/index.ts';
import { playBotGame } from '../engine/records/arena.ts';
import { sized } from '../engine/testing.ts';
import { findHarbour } from '../engine/voyage/coasts.ts';
import { guidedMoves } from '../engine/voyage/positions.ts';
import { importGame } from './analysis-board.ts';
import { atRest, atStep, button, EARLY_BET, link, options, playThrough, signIn } from './player.ts';
import { sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const QUIET = { seed: 'golden', speed: 'instant', settings: { tips: false, talk: false } };

/** An unhurried finger states a second between its touches, so that no two count as a double tap, which presses once. */
async function fingerOn(page, { isUnhurried = false } = {}) {
  let pauses = 0;
  const input = await page.context().newCDPSession(page);
  const clock = () => Date.now() / 1000 + pauses;
  const send = (type, touchPoints, timestamp = clock()) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  async function spot(target, across = 0.5) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    return [{ x: x + width * across, y: y + height / 2 }];
  }
  /** Each touch states its times, so that a busy machine cannot turn a tap into a hold. */
  async function touch(target, seconds) {
    // A hold moves the clock on, because a start that was dated before the page loaded would be cut short.
    if (isUnhurried || seconds >= 1) pauses++;
    const [points, now] = [await spot(target), clock()];
    await Promise.all([send('touchStart', points, now - seconds), send('touchEnd', [], now)]);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
  return {
    tap: (target) => touch(target, 0.01),
    hold: (target) => touch(target, 1),
    async slide(target, from, to) {
      await send('touchStart', await spot(target, from));
      for (const across of [(from + to) / 2, to]) await send('touchMove', await spot(target, across));
      await send('touchEnd', []);
    },
  };
}

const tooltip = (page) => page.locator('[popover=manual][aria-hidden]:popover-open');

test('Angler: a tap or a hold shows a card’s catch, and a tap on that card then plays it', async ({ app }) => {
  const page = await sitDown(app, 'angler', QUIET);
  const finger = await fingerOn(page);
  const cards = page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');
  const catching = button(page, /and catch/).first();
  let { revision } = await atRest(page);
  do {
    await finger.tap(cards.first());
    await finger.tap(cards.last());
    await expect(page.locator('.raised button')).toHaveAccessibleName(await cards.last().getAttribute('aria-label'));
    await expect(page.getByText('Tap again')).toBeVisible();
    expect(app.steps()).toHaveLength(revision);
    await finger.tap(cards.last());
    ({ revision } = await atRest(page, revision));
    await expect(page.getByText('Tap again')).toBeHidden();
  } while (!(await catching.isVisible()));

  await finger.hold(catching);
  await finger.hold(catching);
  await expect(catching).toHaveText(/^\+\d+$/);
  expect(app.steps()).toHaveLength(revision);
  await finger.tap(catching);
  await atRest(page, revision);
});

test('Quayside: a die or its square shows what it leaves before it is taken, in every turn', async ({ app }) => {
  const page = await sitDown(app, 'quayside', QUIET);
  const finger = await fingerOn(page);
  const die = page.getByRole('toolbar', { name: 'The dice' }).getByRole('button').first();
  let { revision } = await atRest(page);
  for (const target of [die, die, page.locator('[data-landing]').first()]) {
    await finger.tap(target);
    await expect(page.locator('.face.left').first()).toBeVisible();
    await expect(page.getByText('Tap again')).toBeVisible();
    expect(app.steps()).toHaveLength(revision);
    await finger.tap(target);
    ({ revision } = await atRest(page, revision));
  }
  await finger.tap(die);
  await finger.tap(page.getByRole('heading', { level: 1 }));
  await expect(page.locator('.face.left')).toHaveCount(0);
  await finger.tap(die);
  await expect(page.locator('.face.left').first()).toBeVisible();
  expect(app.steps()).toHaveLength(revision);
});

test('Land: a square stays explained until the next touch, and a button takes one tap', async ({ app }) => {
  const page = await sitDown(app, 'land', QUIET);
  const finger = await fingerOn(page);
  const { revision } = await atRest(page);
  for (const [touch, index] of [
    [finger.tap, 3],
    [finger.hold, 5],
  ]) {
    const square = page.locator(`[data-square="${index}"]`);
    await touch(square);
    await expect(page.locator('.tooltip')).toHaveText(await square.getAttribute('aria-label'));
  }
  await finger.tap(button(page, 'Throw'));
  await atRest(page, revision);
  await expect(page.locator('.tooltip')).toBeHidden();
});

test('Casino: a finger slides chips from the rack, sees both outcomes, and calls', async ({ app }) => {
  const page = await sitDown(app, 'casino', { ...QUIET, seed: EARLY_BET });
  const finger = await fingerOn(page);
  const { revision } = await playThrough(page, ({ question }) => question?.includes('place a bet'));
  await finger.slide(page.getByRole('slider'), 0.1, 0.5);
  await expect(page.getByRole('slider')).toHaveValue('10');
  await expect(page.getByText(/^If (right|wrong), you have/)).toHaveCount(2);
  await finger.tap(button(page, /^High/));
  await atRest(page, revision);
  expect(app.steps()[revision]).toMatch(/high/);
});

test('Golden Hook: a tap flips, and a hold names a button without pressing it', async ({ app }) => {
  const page = await sitDown(app, 'hook', QUIET);
  const finger = await fingerOn(page);
  const { revision } = await atRest(page);
  await finger.tap(page.locator('.go'));
  await atRest(page, revision);
  await finger.hold(button(page, 'How to play'));
  await expect(tooltip(page)).toHaveText('How to play (R)');
  await expect(page.getByRole('dialog')).toBeHidden();
  await finger.tap(button(page, 'Keyboard'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(tooltip(page)).toBeHidden();
});

test('a finger reads a harbour before it sails, and a slip on the review’s chart', async ({ app }) => {
  const page = await sitDown(app, 'quayside', QUIET);
  const finger = await fingerOn(page);
  await app.playOut();
  await finger.tap(link(page, /^Review/));
  const slip = page.locator('.chart .slip').last();
  await finger.tap(slip);
  await expect(tooltip(page)).toHaveText(await slip.getAttribute('title'));

  await page.evaluate(() => (location.hash = '/voyage'));
  await finger.tap(page.getByRole('radio', { name: /^Bare Skerry/ }));
  await expect(page.getByRole('heading', { name: 'Bare Skerry' })).toBeVisible();
  await finger.tap(button(page, 'Set sail'));
  await atRest(page);
});

/** Taps a card or a die twice, and checks that the first tap only looks. */
async function lookAndPlay(finger, page, answer) {
  const { revision } = await atRest(page);
  await finger.tap(answer);
  await expect(page.getByText('Tap again')).toBeVisible();
  expect((await atRest(page)).revision).toBe(revision);
  await finger.tap(answer);
}

const dice = (page) => page.getByRole('toolbar', { name: 'The dice' }).getByRole('button');

test('the analysis board: a finger slides along the chart, tries a choice again, and explores', async ({
  app,
  page,
}) => {
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  await page.locator('h1').waitFor();
  const { record } = playBotGame('quayside', ['random', 'random'], 'finger', GAMES.quayside.buyOuts);
  await importGame(app, record);
  const finger = await fingerOn(page, { isUnhurried: true });
  const slider = page.getByRole('slider', { name: 'Place in the game' });
  await finger.slide(slider, 0.02, 0.5);
  await expect.poll(async () => (await slider.inputValue()) / record.steps.length).toBeCloseTo(0.5, 1);
  await atStep(page, await slider.inputValue());

  await finger.tap(button(page, /^Next slip/));
  await finger.tap(button(page, 'Try again'));
  await lookAndPlay(finger, page, dice(page).first());
  await expect(options(page).filter({ hasText: 'Tried' })).toHaveCount(1);

  const exploring = page.getByRole('region', { name: 'Exploring' });
  await finger.tap(button(page, 'Explore'));
  await expect(exploring).toHaveAttribute('data-made', '0');
  await lookAndPlay(finger, page, dice(page).first());
  await expect(exploring).toHaveAttribute('data-made', '1');
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
  await finger.tap(button(page, /^Throw a 6/));
  await expect(exploring).toHaveAttribute('data-made', '2');
  await finger.tap(button(page, 'Take back'));
  await expect(exploring).toHaveAttribute('data-made', '1');
  await finger.tap(button(page, 'Back to the game'));
  await expect(exploring).toBeHidden();
});

test('the voyage: a finger follows the guide through a first game, and answers a lesson', async ({ app, page }) => {
  test.skip(sized(true, false));
  await signIn(page);
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  const finger = await fingerOn(page, { isUnhurried: true });
  await finger.tap(button(page, 'Learn it'));
  for (const { step } of guidedMoves(findHarbour('firstQuayside'))) {
    const { revision } = await atRest(page);
    const die = dice(page).and(button(page, new RegExp(`^Take the ${step.at(-1)}`)));
    await lookAndPlay(finger, page, die.first());
    await atRest(page, revision);
  }
  await finger.tap(button(page, 'Next: Long Row'));
  await page.getByText('Long Row · 1 of 5').waitFor();
  await lookAndPlay(finger, page, dice(page).first());
  await page.getByRole('heading', { name: /^(Not this one|Right)/ }).waitFor();
  await finger.tap(button(page, 'Next'));
  await page.getByText('Long Row · 2 of 5').waitFor();
});

/** Gives any answer that the table is waiting for. Standing orders and large bets keep the long games short. */
async function answerByFinger(finger, page, game, { next, question }) {
  if (next !== 'choice') return finger.tap(page.locator('button.go'));
  if (game === 'quayside') return lookAndPlay(finger, page, dice(page).first());
  const cards = page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');
  if (game === 'angler') return lookAndPlay(finger, page, cards.first());
  if (question.includes('place a bet')) {
    await finger.slide(page.getByRole('slider'), 0.1, 0.99);
    return finger.tap(button(page, /^High/));
  }
  const refusal = button(page.locator('.prompt'), /^(Throw|Pass|Stay in jail|Never )/);
  return finger.tap(refusal.last());
}

for (const game of ['quayside', 'angler', 'land', 'casino', 'hook'])
  test(`a finger alone plays ${game} to its end`, async ({ app }) => {
    test.skip(sized(true, false));
    const page = await sitDown(app, game, { ...QUIET, houseRules: variantOf(GAMES[game])?.rules });
    const finger = await fingerOn(page, { isUnhurried: true });
    for (let state = await atRest(page); state.next !== 'end'; state = await atRest(page, state.revision))
      await answerByFinger(finger, page, game, state);
    await finger.tap(link(page, 'Leave table'));
    await expect(page.getByRole('heading', { name: /What shall we play/ })).toBeVisible();
  });
