import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { cases, sized } from '../engine/testing.ts';
import { helpIn, takeFirstHint } from './ask-coach.ts';
import {
  atRest,
  atStep,
  button,
  CASINO,
  giveUp,
  LAND,
  link,
  moves,
  options,
  playThrough,
  press,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { expect, test } from './test.ts';

test('a hint and the bar help, and mark the game; its seed and dice can be checked', async ({ app, page }) => {
  await signIn(page);
  await startGame(page, LAND, { opponent: 'Octopus' });
  await setSpeed(page, 'Instant');
  const [{ seed }] = app.query('SELECT seed FROM games');
  await button(page, 'Details').click();
  await expect(page.getByRole('dialog')).toContainText(createHash('sha256').update(seed).digest('hex'));
  await expect(page.getByRole('dialog')).not.toContainText(seed);
  await page.keyboard.press('Escape');

  await press(page, 'n');
  expect(helpIn(app)).toEqual([null, null]);
  await takeFirstHint(page);
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach.getByRole('listitem')).toHaveText([
    /^BuyAdvised\d+%.*costs \$1,100$/,
    /^Do not buy\D+\d+%.*costs nothing$/,
  ]);
  await expect(coach).toContainText(/costs \$1,100.*tolls/);
  await coach.getByRole('switch', { name: 'Chance to win' }).click();
  await expect(coach).toContainText(/Mei\s*\d+%\s*Octopus\s*\d+%/);

  await playThrough(page, ({ revision }) => revision > 30);
  await giveUp(page);
  await link(page, /^Review/).click();
  await atStep(page, 0);
  await page.keyboard.press('End');
  await moves(page).filter({ hasText: 'Give up' }).click();
  await expect(options(page)).toHaveText([/^Play onAdvised/, /^Give upPlayedBlunder0%/]);
  await button(page, 'Details').click();
  await expect(page.getByText(seed)).toBeVisible();
  await button(page, 'Check the dice').click();
  const dice = app.steps(1).filter((step) => step.startsWith('roll')).length;
  await expect(page.getByText(`Everything follows from the seed. Dice: ${dice}.`)).toBeVisible();

  await page.keyboard.press('Escape');
  await link(page, 'All games').click();
  await link(page, 'Mei').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Coached');
  await page.getByText('Chance predicts').waitFor();
  const counts = await page
    .locator('table', { hasText: 'Chance predicts' })
    .locator('td:not(:last-child)')
    .allTextContents();
  expect([counts.length, counts.reduce((sum, count) => sum + Number(count), 0)]).toEqual([12, dice]);
});

test('an imported game’s costliest choice opens on the board, and is played on as practice', async ({ app, page }) => {
  writeFileSync(await app.willPick('all in.json'), JSON.stringify(cases('casino')[0].record));
  await app.menu('importRecord');
  await moves(page).filter({ hasText: 'Bet $4,960' }).click();
  await expect(options(page).filter({ hasText: 'Played' })).toContainText(/^Bet \$4,960PlayedBlunder/);
  await expect(page.getByRole('img', { name: 'The chance to win for each stake' })).toBeVisible();

  await button(page, 'Play on from here').click();
  expect(await atRest(page)).toMatchObject({ revision: 4, question: 'Guest, place a bet at Pearl Casino?' });
  await expect(page.getByText('Practice')).toBeVisible();
  await press(page, 'n');
  expect(app.query('SELECT origin, status FROM games')).toEqual([
    { origin: 'imported', status: 'finished' },
    { origin: 'practice', status: 'unfinished' },
  ]);
});

test('a hinted win says what is left of it for the rating', async ({ app, page }) => {
  await signIn(page);
  await startGame(page, CASINO, { opponent: 'Minnow' });
  await link(page, 'Leave table').click();
  // With this seed, the player wins by declining every offer.
  app.setDice(1, 'ladder 4');
  await link(page, /^Continue/).click();
  await setSpeed(page, 'Instant');
  await press(page, 's');
  await takeFirstHint(page);
  await options(page).first().waitFor();
  let state = await atRest(page);
  while (sized(false, state.next !== 'end')) state = await press(page, state.next === 'choice' ? 'n' : 's');
  if (state.next !== 'end') await app.playOut();
  await expect(page.getByText(/^Only the choices that .* made before the coach helped are rated/)).toBeVisible();
});
