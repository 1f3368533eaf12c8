import { GAMES } from '../engine/games/index.ts';
import { playBotGame } from '../engine/records/arena.ts';
import { review } from '../engine/records/review.ts';
import { everythingStored, goToStep, importGame, scrollingParts } from './analysis-board.ts';
import { expectNoViolations } from './axe.ts';
import { atStep, button, heard, options } from './player.ts';
import { expect, test } from './test.ts';

const lines = (page) => page.getByRole('region', { name: 'Show me' });
const exploring = (page) => page.getByRole('region', { name: 'Exploring' });
const coach = (page) => page.getByRole('region', { name: 'Coach' });
const tab = (page) => page.locator('header .tab');

/** Waits until exploring shows this many moves, and the table takes the next. */
async function expectMade(page, count) {
  await expect(exploring(page)).toHaveAttribute('data-made', String(count));
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
}

async function expectHeardOnce(page, words) {
  await expect.poll(() => heard(page)).toContain(words);
  expect((await heard(page)).split(words)).toHaveLength(2);
}

async function turnWheel(page, deltaY) {
  await page.getByRole('group', { name: 'Playing area' }).hover({ position: { x: 20, y: 20 } });
  await page.mouse.wheel(0, deltaY);
}

test.beforeEach(async ({ app, page }) => {
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  await page.locator('h1').waitFor();
  await app.resize(960, 640);
});

test('a missed forced win is played to the final score, and then the move that was played', async ({ app, page }) => {
  const { record } = playBotGame('angler', ['greedy', 'greedy'], 'forced 9');
  const { step, best, played } = review(record).choices.find(({ loss }) => loss === 1);
  await importGame(app, record);
  await goToStep(page, step);
  const [before, table] = [everythingStored(app), page.getByRole('group', { name: 'Playing area' })];
  const cardsBefore = await table.locator('[data-hand] > li').count();

  await page.keyboard.press('s');
  await expect(tab(page)).toHaveText(`Advised: Play the ${best.step.card}`);
  await expect(lines(page)).toContainText('A forced win for A, against the best defence.');
  await expect(lines(page)).not.toContainText('wins:');
  for (let left = record.steps.length - step; left > 0; left--) await page.keyboard.press('ArrowRight');
  await expect(lines(page)).toContainText(/A wins: A \d+ cards and B \d+ cards/);
  await expectHeardOnce(page, 'A wins:');
  await expect(table.locator('[data-hand] > li')).toHaveCount(0);
  await turnWheel(page, 120);
  await expect(tab(page)).toHaveText(`Played: Play the ${played.step.card}`);
  expect(await scrollingParts(page)).toEqual([]);
  await expectNoViolations(page, 'a line');

  await page.keyboard.press('Escape');
  await expect(options(page).filter({ hasText: 'Played' })).toContainText('Blunder');
  await expect(table.locator('[data-hand] > li')).toHaveCount(cardsBefore);
  await atStep(page, step);
  await expectHeardOnce(page, `Play the ${played.step.card}, as played: Blunder, 0% to win`);
  expect(everythingStored(app)).toEqual(before);
});

test('the wheel steps through a game for four, and exploring it moves any seat and stores nothing', async ({
  app,
  page,
}) => {
  const { record } = playBotGame('quayside', Array(4).fill('random'), 'explore', GAMES.quayside.buyOuts);
  const { choices } = review(record);
  await importGame(app, record);
  for (const [deltaY, choice] of [
    [120, 1],
    [120, 2],
    [-120, 1],
  ]) {
    await turnWheel(page, deltaY);
    await atStep(page, choices[choice].step);
  }
  await page.getByRole('radio', { name: 'D', exact: true }).check();
  await expect(coach(page).getByRole('heading')).toContainText('D · Round 1');

  // The advised move here is better than two others, and is the last of its turn.
  const { step, seat, best, played } = choices.find(
    (choice, at) => choice.advised && choice.worstLoss > 0.03 && choices[at + 1].seat !== choice.seat,
  );
  await goToStep(page, step);
  const before = everythingStored(app);
  await page.keyboard.press('e');
  await expectMade(page, 0);
  await expect(options(page).first()).toContainText(`Take the ${best.step.face}`);
  await expect(options(page).first().locator('.drawn-die')).toBeVisible();
  expect(await scrollingParts(page)).toEqual([]);
  await expectNoViolations(page, 'exploring');

  await page.keyboard.press(String(played.step.face));
  await expectMade(page, 1);
  await expect(button(page, /^Throw a \d: \d+% for/)).toHaveCount(6);
  await page.keyboard.press('6');
  await expectMade(page, 2);
  await expect(page.locator('#question')).toContainText(`${'ABCD'[(seat + 1) % 4]}, take a die`);
  await expect(options(page).filter({ hasText: 'Take the 6' })).toHaveCount(1);
  await turnWheel(page, -120);
  await expectMade(page, 1);
  await page.keyboard.press('Space');
  await expectMade(page, 2);
  await expectHeardOnce(page, 'Escape goes back to the game');

  await page.keyboard.press('Escape');
  await expect(exploring(page)).toHaveCount(0);
  await expect(options(page).filter({ hasText: 'Played' })).toContainText(`Take the ${played.step.face}`);
  await atStep(page, step);
  expect(everythingStored(app)).toEqual(before);
});

test('asking why not an option gives the reason that the review gives against it', async ({ app, page }) => {
  const { record } = playBotGame('angler', ['random', 'random'], 'why not');
  await importGame(app, record);
  const reason = page.locator('.reason');
  let slip;
  for (const choice of review(record).choices.filter(({ grade }) => grade === 'blunder')) {
    const { options: all } = await app.call('playback.exploredAdvice', {
      gameId: app.gameId,
      step: choice.step,
      moves: [],
    });
    if (all.options.some(({ step, reason }) => reason && step.card === choice.played.step.card)) slip ??= choice;
  }
  await goToStep(page, slip.step);
  const inReview = await reason.textContent();
  await page.keyboard.press('e');
  await expectMade(page, 0);
  await expect(reason).not.toHaveText(inReview);
  await button(page, new RegExp(`Why not “Play the ${slip.played.step.card}”`)).press('Enter');
  await expect(reason).toHaveText(inReview);
});
