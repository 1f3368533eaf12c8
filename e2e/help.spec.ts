import { Database } from '../electron/database/database.ts';
import { startGame as saveNewGame } from '../electron/play/new-game.ts';
import { nextInMatch } from '../electron/play/next-game.ts';
import { CRAB, newPlayer, playThrough, reopen, storeBotGame } from '../electron/testing.ts';
import { helpIn, switchOnFirst, takeFirstHint } from './ask-coach.ts';
import { expectNoViolations } from './axe.ts';
import { atRest, button, gameCard, giveUp, link, options, press, startGame } from './player.ts';
import { saveGame, sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

const MEI = { kind: 'profile', profileId: 1 };
const bar = (page) => page.getByRole('switch', { name: 'Chance to win' });
const goTo = (page, path) => page.evaluate((hash) => (location.hash = hash), path);

/** Saves Mei's profile and first game, and lets `change` add to that data before the app opens. */
function prepare(app, game, change, options) {
  saveGame(app, game, { speed: 'instant', ...options });
  const db = new Database(app.databaseFile);
  change(db);
  db.close();
  return app.open();
}

test('the first help says what it costs, and a switch reaches only a game whose set-up shows it', async ({ app }) => {
  const page = await sitDown(app, 'land', { speed: 'instant' });
  await atRest(page);
  await bar(page).click();
  await expect(page.getByRole('dialog')).toContainText(
    'The choices that you have made so far are rated. The rest of this game will not be.',
  );
  await expectNoViolations(page);
  await button(page, 'Cancel').click();
  await expect(bar(page)).not.toBeChecked();
  expect(helpIn(app)).toEqual([null, null]);
  await switchOnFirst(page, 'Chance to win');
  await page.locator('.odds').waitFor();
  await giveUp(page);
  await expect(page.getByText('The coach helped Mei from the start')).toBeVisible();

  await button(page, 'Rematch').click();
  await page.waitForURL(/table\/2$/);
  await press(page, 'n');
  await expect(bar(page)).not.toBeChecked();
  expect(helpIn(app)).toEqual([null, null]);

  for (const isLeftOn of [true, false]) {
    await link(page, 'Leave table').click();
    const shown = page.getByRole('switch', { name: 'Chance to win, for Mei' });
    await startGame(page, 'Quayside', { prepare: () => shown.setChecked(isLeftOn) });
    await atRest(page);
    await expect(bar(page)).toBeChecked({ checked: isLeftOn });
    await expect.poll(() => helpIn(app)[0] !== null).toBe(isLeftOn);
  }
});

test('between friends, one’s chance is not shown to the other, who stays rated', async ({ app }) => {
  const page = await prepare(app, 'hook', (db) => {
    const seats = [MEI, newPlayer(db, 'Bo')];
    saveNewGame(db, { game: 'land', seats, drawSeating: false, isFriendly: false }, 'friends');
  });
  await goTo(page, '/table/2');
  await atRest(page);
  await switchOnFirst(page, 'Chance to win');
  await page.locator('.odds').waitFor();
  while (!(await press(page, 'n')).question.startsWith('Bo'));
  await expect(bar(page)).not.toBeChecked();
  await expect(page.locator('.odds')).toHaveCount(0);
  expect(helpIn(app)).toEqual([0, null]);
  await takeFirstHint(page);
  await options(page).first().waitFor();
  expect(helpIn(app)).toEqual([0, app.steps().length]);
});

test('a match of four has one name, a score for each and its help, and its review leads on', async ({ app }) => {
  const rivals = ['Crab', 'Heron', 'Minnow'];
  const playFirst = (db) => {
    const live = reopen(db, 1);
    playThrough(live, 1);
    live.coach.hint();
    playThrough(reopen(db, 1));
    nextInMatch(db, 1);
  };
  const page = await prepare(app, 'quayside', playFirst, { rivals, winsNeeded: 2 });
  await link(page, 'History').click();
  await expect(link(page, /^Mei and 3 others/)).toContainText(/Coached.*Mei \d · Crab \d · Heron \d · Minnow \d/);
  await link(page, /^Game 1/).click();
  await button(page, 'Next game').click();
  await page.waitForURL(/table\/2$/);
});

test('another profile’s lesson and habits lead to no drills', async ({ app }) => {
  const page = await prepare(app, 'hook', (db) => {
    storeBotGame(db, 'casino', ['simple', 'steady'], 'small');
    newPlayer(db, 'Fay');
  });
  for (const profileId of [1, 2]) {
    await app.call('settings.change', { profileId });
    await page.reload();
    await goTo(page, '/games/2');
    await button(page, /^Lesson/).click();
    await button(page, /^Round/)
      .first()
      .waitFor();
    await expect(link(page, 'Practise this')).toHaveCount(2 - profileId);
    await goTo(page, '/profiles/1/casino');
    await page.getByText('Betting small').waitFor();
    await expect(link(page, 'Betting small')).toHaveCount(2 - profileId);
  }
});

test('a profile whose game awaits its review says so, and an undone game gives its drills at once', async ({ app }) => {
  const page = await prepare(app, 'angler', (db) => {
    playThrough(reopen(db, saveNewGame(db, { game: 'quayside', seats: [MEI, CRAB], drawSeating: false }, 'slips')), 24);
    storeBotGame(db, 'casino', ['simple', 'steady'], 'small');
  });
  await page.evaluate(() => {
    window.said = new Set();
    const read = () => document.querySelectorAll('.cards small').forEach(({ textContent }) => said.add(textContent));
    new MutationObserver(read).observe(document.body, { subtree: true, childList: true });
  });
  await goTo(page, '/profiles/1');
  await expect(gameCard(page, 'Casino')).toContainText('From one rated game');
  expect(await page.evaluate(() => [...window.said].join())).not.toContain('No rating yet');

  await goTo(page, '/table/2');
  await button(page, 'Undo').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await page.getByText('Practice').waitFor();
  await link(page, 'Leave table').click();
  await expect.poll(() => app.query(`SELECT 1 FROM drills WHERE game = 'quayside'`).length).toBeGreaterThan(0);
  await goTo(page, '/games/4');
  await link(page, 'Earlier moves').click();
  await page.getByText(/^Accuracy/).waitFor();
});
