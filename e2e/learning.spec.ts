import { sized } from '../engine/testing.ts';
import { helpIn, switchOnFirst } from './ask-coach.ts';
import { expectNoViolations } from './axe.ts';
import {
  atRest,
  button,
  CASINO,
  gameCard,
  giveUp,
  link,
  moreOptions,
  options,
  press,
  seat,
  setSpeed,
  signIn,
  startGame,
} from './player.ts';
import { SHAREABLE, sitDown } from './sit-down.ts';
import { expect, test, testAlone } from './test.ts';

const startCasino = (app, dice) => sitDown(app, 'casino', { rivals: ['Heron'], dice, speed: 'instant' });

async function declineUntil(page, done) {
  let state = await atRest(page);
  while (state.next !== 'end' && !done(state)) state = await press(page, state.next === 'choice' ? 'n' : 's');
  return state;
}

/** The quick run ends the game without drawing its moves. */
const declineToTheEnd = sized(
  (app) => app.playOut(),
  (app) => declineUntil(app.page, () => false),
);

test('a bad game leads to its verdict, its lesson, and drills on the real table', async ({ app }) => {
  const page = await startCasino(app, 'learning');
  await declineToTheEnd(app);
  await expect(page.locator('.remark')).toHaveText(
    /^(Heron played better|Mei · .+|It turned in round .* took Mei .*)\.$/,
  );
  await link(page, 'Review: a lesson').click();
  await expect(page.getByRole('region', { name: /^Mei vs Heron/ })).toContainText('Heron played better.');
  await expect(page.getByText(/^Strength \d+ · Rating \d+ ± \d+$/)).toBeVisible();
  await button(page, 'Lesson: Betting small').click();
  const lesson = page.getByRole('region', { name: /^Mei vs Heron/ });
  await expect(lesson).toContainText(/You bet too little \d+ times: nothing, where the coach would bet \$[\d,]+/);
  await expect(lesson).toContainText('stake a large share of your money');
  await expect(page.locator('main .mark.played')).toContainText('No bet');
  await expectNoViolations(page);
  const lastCase = button(lesson, /^Round/).last();
  await lastCase.click();
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText(`Mei · ${await lastCase.innerText()} ·`);

  const statistics = app.query('SELECT * FROM totals');
  await link(page, 'Practise this').click();
  for (let number = 1; number <= 9; number++) {
    await expect(page.getByText(`Drill ${number} of 9`)).toBeVisible();
    await atRest(page);
    await page.keyboard.press('n');
    await expect(page.getByRole('region', { name: 'Drills' })).toContainText('This one comes back');
    if (number === 1) {
      await expect(page.getByRole('log')).toContainText(/Not this one · \w+\. .+ to win.+ This one comes back/);
      await expect(page.getByRole('heading', { name: /^Not this one/ })).toBeVisible();
      await expectNoViolations(page);
      await page.keyboard.press('s');
      await expect(page.getByRole('region', { name: 'Show me' })).toContainText('Played: No bet');
      await page.keyboard.press('Escape');
      await expect(options(page).filter({ hasText: 'Played' })).toContainText('No bet');
    }
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('heading', { name: /^\d of 9 right$/ })).toBeVisible();
  expect(app.query('SELECT count(card) AS answered FROM drills')).toEqual([{ answered: 9 }]);
  expect(app.query('SELECT * FROM totals')).toEqual(statistics);

  await link(page, 'Home').click();
  await link(page, 'Mei').click();
  await gameCard(page, CASINO).click();
  await expect(page.getByRole('region', { name: 'Habits' })).toContainText('Betting small');
  await expectNoViolations(page);
});

test('the word before a blunder can be heeded or not, and marks the game', async ({ app }) => {
  const page = await startCasino(app, 'blunder 7');
  await declineUntil(page, ({ question }) => question?.includes('place a bet'));
  await switchOnFirst(page, 'Blunder alert');
  expect(helpIn(app)).toEqual([null, null]);

  const before = app.steps();
  await button(page, 'No bet').click();
  await expect(page.getByRole('dialog')).toContainText(/This takes your chance from \d+% to \d+%\. Better: Bet \$/);
  await button(page, 'Cancel').click();
  expect([app.steps(), helpIn(app)]).toEqual([before, [before.length, null]]);
  await button(page, 'No bet').click();
  await button(page, 'Play it anyway').click();
  await expect.poll(() => app.steps()[before.length]).toBe('bet no');
});

test('today’s game is one first try, which is rated, can be copied for a chat, and is on the calendar after a restart', async ({
  app,
  page,
}) => {
  await signIn(page);
  await expectNoViolations(page);
  await button(page.getByRole('region', { name: 'Today’s game' }), 'Play').click();
  await expect(page.getByText('The coach sits out your first try')).toBeVisible();
  await setSpeed(page, 'Instant');
  // These keys play a card or take a die, so they work whichever game is today's daily game.
  let state = await atRest(page);
  while (sized(false, state.next !== 'end')) {
    await page.keyboard.press('ArrowRight');
    state = await press(page, state.next === 'choice' ? 'Enter' : 's');
  }
  if (state.next !== 'end') await app.playOut();
  await expect(page.getByRole('region', { name: /1 day in a row/ })).toContainText(/Mei(Won|Lost) · Accuracy \d+%/);
  await expect(page.locator('.rating')).toHaveText(/Mei’s first rating: \d+\s*Provisional/);
  await expectNoViolations(page);
  await button(page, 'Copy result').click();
  await page.getByText('The result is copied').waitFor();
  expect(await app.inMain(({ clipboard }) => clipboard.readText())).toMatch(
    /^Hook & Dice · [\d-]{10} · \w+, against the Heron( · Buy-outs)?\n(Won|Lost) \d+–\d+ · Accuracy \d+% · 1 day in a row\n(\d+ (blunder|mistake|inaccurac)\w*( · )?)+$/,
  );
  page = await app.restart();
  await expect(page.getByRole('region', { name: 'Today’s game' })).toContainText('1 day in a row');
  await expect(button(page, 'Play again as practice')).toBeVisible();
  await link(page, 'Mei').click();
  await expect(page.locator('[aria-current=date]')).toContainText(/(Won|Lost|Drawn)\s*\d+%/);
  await expect(page.locator('.cards')).toContainText(/Won \d of 1/);
});

test('a copied challenge sets up the same game with a score to beat, and a mistyped one is refused by its field', async ({
  app,
}) => {
  const page = await sitDown(app, 'casino', { dice: SHAREABLE });
  await giveUp(page);
  await link(page, /^Review/).click();
  await button(page, 'Details').click();
  await button(page, 'Copy the code').click();
  await page.getByText('The code is copied').waitFor();
  const code = await app.inMain(({ clipboard }) => clipboard.readText());

  await page.keyboard.press('Escape');
  await link(page, 'All games').click();
  await link(page, 'Play').click();
  await button(page, 'Enter a challenge').click();
  await page.getByLabel('Code').fill(code.slice(1));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('mistyped');
  await page.getByLabel('Code').fill(` ${code.toLowerCase().replace('-', '\n')} `);
  await expect(page.getByRole('dialog').getByRole('row', { name: /To beat/ })).toContainText('Lost');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  await giveUp(page);
  const scores = [/Result/, /To beat\s*Lost\$/, /Mei\s*with help or a second try\s*Lost\$/];
  await expect(page.getByRole('heading', { name: 'Mei ties with the challenger' })).toBeVisible();
  await expect(page.locator('.result').getByRole('row')).toHaveText(scores);
  await expectNoViolations(page);
  await link(page, /^Review/).click();
  await page.getByRole('region', { name: 'Replay controls' }).waitFor();
  await expect(page.getByRole('row')).toHaveText(scores);
  const [sent, taken] = app.query('SELECT game, seed, setup, rules FROM games');
  expect(taken).toEqual(sent);
});

test('a match is resumed between its games, and is remembered by the set-up', async ({ app, page }) => {
  await signIn(page);
  const prepare = () => moreOptions(page, () => page.getByRole('radio', { name: 'First to 2' }).check());
  await startGame(page, CASINO, { opponent: 'Minnow', prepare });
  await setSpeed(page, 'Instant');
  await link(page, 'Leave table').click();
  // With this seed, the player wins by declining every offer.
  app.setDice(1, 'ladder 4');
  await link(page, /^Continue/).click();
  await atRest(page);
  await declineToTheEnd(app);
  await expect(page.getByRole('list', { name: 'First to 2' }).getByRole('img', { name: '1 win' })).toBeVisible();
  await link(page, 'Leave table').click();
  await link(page, /^Continue.*First to 2 · Mei 1 · Minnow 0/).click();
  app.setDice(await app.call('play.nextInMatch', { gameId: 1 }), 'match 46');
  await button(page, 'Next game').click();
  await page.waitForURL(/table\/2$/);
  await declineUntil(page, () => false);
  await expect(page.getByRole('heading', { name: 'Mei takes the match!' })).toBeVisible();
  await expect(page.locator('.rating').getByText(/rating: \d+ \([+−±]\d+\)/)).toBeVisible();
  await expectNoViolations(page);
  await link(page, 'Leave table').click();
  await link(page, CASINO).click();
  await expect(seat(page, 2)).toHaveAccessibleName(/Minnow/);
  await expect(button(page, 'Start game')).toHaveAccessibleDescription('First to 2');
  await seat(page, 2).click();
  await expect(button(page.getByRole('dialog'), /Suggested/)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await link(page, 'History').click();
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toHaveText([
    /Mei 2 · Minnow 0.*Game 2: Mei won/,
  ]);
});

testAlone('Home moves on at midnight, and shows each profile its own games', async ({ app, page }) => {
  await signIn(page);
  const card = page.getByRole('region', { name: 'Today’s game' });
  await button(card, 'Play').click();
  await link(page, 'Leave table').click();
  await button(page, /^Discard/).click();
  await expect(page.getByRole('dialog')).toContainText(/the one try that .?Mei.? has/);
  await button(page, 'Cancel').click();

  const { id } = await app.call('profiles.create', { name: 'Bo', gender: null, colour: 'sky' });
  expect((await app.call('home.open', { profileId: id })).unfinished).toEqual([]);

  await button(page, /^Discard/).click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(button(card, 'Play again as practice')).toBeVisible();
  const tomorrow = Date.now() + 86_400_000;
  await app.inMain((_, time) => void (Date.now = () => time), tomorrow);
  await page.clock.setFixedTime(tomorrow);
  await expect(button(card, 'Play')).toBeVisible();
});
