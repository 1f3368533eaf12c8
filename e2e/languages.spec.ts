// This test walks every screen in the smallest window, and looks for text that is untranslated or does not fit. It does
// so in the pseudo-language, and at its full size in each real language too.
import { writeFileSync } from 'node:fs';
import { pseudoMessages, writePseudoLanguage } from '../build/setup/pseudo-language.ts';
import { loadCatalogue } from '../electron/locales/catalogues.ts';
import { FIGURES } from '../electron/locales/figures.ts';
import { LOCALES } from '../electron/locales/languages.ts';
import { variantOf } from '../engine/core/variants.ts';
import { GAME_IDS, GAMES } from '../engine/games/index.ts';
import { sized } from '../engine/testing.ts';
import { HARBOURS } from '../engine/voyage/coasts.ts';
import { menuLabels, Walk } from './language-walk.ts';
import { atRest, press } from './player.ts';
import { expect, testAlone as test } from './test.ts';

const optionsOn = (walk) => walk.page.getByRole('list', { name: walk.t('review.options') });

async function firstRun(walk) {
  const { app, page } = walk;
  await walk.check('first run', page.getByRole('textbox'));
  expect.soft(walk.untranslated(await app.inMain(menuLabels)), 'menu').toEqual([]);
  await page.getByRole('textbox').fill('Mei');
  await page.keyboard.press('Enter');
  await walk.check('empty Home', page.locator('#today'));
  await walk.go('/history');
  await walk.check('empty History', walk.text('history.noneTitle'));
  await walk.go('/profiles/1/land');
  await walk.check('unplayed game', walk.text('profile.unplayedTitle'));
}

async function setUps(walk) {
  const { page } = walk;
  for (const game of GAME_IDS) {
    await walk.go(`/new/${game}`);
    await walk.check(`${game} set-up`, walk.button('setup.start'));
    await walk.checkDialog(`${game} options`, walk.button('setup.more').click(), walk.text('house.seedHint'));
    await walk.checkDialog(`${game} rules`, page.keyboard.press('r'), walk.dialog.locator('h3'));
    while (await page.locator('.add').isVisible()) {
      await page.locator('.add').click();
      await walk.button('setup.seatGuest').click();
    }
    await walk.check(`${game} set-up for four`);
    await walk.checkDialog(`${game} seat`, page.locator('.seat').last().click());
  }
}

/** Each of these questions has a prompt of its own. The other games with choices have only one prompt. */
const QUESTIONS = { land: ['two-dice', 'buy', 'upgrade', 'bail'], casino: ['buy', 'bet'] };

async function tables(walk) {
  const { app, page } = walk;
  for (const game of GAME_IDS)
    for (const rivals of [['octopus'], ['minnow', 'heron', 'octopus']]) {
      if (!GAMES[game].seatCounts.includes(rivals.length + 1)) continue;
      const table = `${game} for ${rivals.length + 1}`;
      const gameId = await walk.sit(game, rivals, { seed: 'pseudo', houseRules: variantOf(GAMES[game])?.rules });
      await walk.check(`${table}, start`);
      let step;
      for (const question of GAMES[game].play ? (QUESTIONS[game] ?? [undefined]) : []) {
        const state = await walk.playUntil(
          ({ next, prompt, revision }) =>
            next === 'choice' && (!question || prompt.question === question) && revision > 8,
        );
        expect.soft(state.next, `${table} asks ${question}`).toBe('choice');
        step = state.revision;
        const hint = page.locator('button.ask');
        if (await hint.isVisible()) {
          await hint.click();
          await optionsOn(walk).waitFor();
        }
        await walk.check(`${table}, ${question ?? 'choice'}`);
      }
      await (game === 'casino' ? walk.giveUp() : app.playOut());
      await walk.checkResult(`${table}, result`);
      await walk.checkAnalysis(`${table}, analysis`, gameId, step);
      if (rivals.length === 1)
        await walk.checkDialog(
          `${table}, details`,
          walk.button('fairness.details').click(),
          walk.dialog.locator('dd.path'),
        );
    }
}

async function sharedScreen(walk) {
  await walk.sit('angler', ['Ada'], { seed: 'pseudo' });
  await walk.check('covered hand');
  await walk.checkDialog('creel', walk.page.locator('.area li > button:has(svg)').first().click());
  await walk.page.keyboard.press('t');
  await walk.check('uncovered hand', walk.page.locator('[data-next=choice]'));
  await walk.sit('land', ['Ada']);
  await walk.checkDialog('who gives up', walk.button('table.giveUp').click());
}

async function coachedGame(walk) {
  const { app, page } = walk;
  await walk.sit('casino', ['heron'], { dice: 'blunder 7' });
  for (let state = await atRest(page); await walk.button('ask.bet.no').isHidden();)
    state = await press(page, state.next === 'choice' ? 'n' : 's');
  await walk.check('after a skip');
  await walk.checkDialog('undo', page.keyboard.press('u'));
  await walk.checkDialog('give up', walk.button('table.giveUp').click());
  await walk.checkDialog('fair dice', walk.button('fairness.details').click(), walk.dialog.locator('.path'));
  await walk.checkDialog('keys', page.keyboard.press('?'), walk.dialog.locator('kbd'));
  await walk.checkDialog('settings at the table', app.menu('settings'), walk.dialog.getByRole('switch'));
  await page.getByRole('switch', { name: walk.t('coach.switch.blunderWarning') }).click();
  await walk.check('cost of help', walk.dialog);
  await walk.dialog.locator('.row.wrap').getByRole('button').last().click();
  await expect(page.getByRole('switch', { name: walk.t('coach.switch.blunderWarning') })).toBeChecked();
  await walk.checkDialog('blunder warning', walk.button('ask.bet.no').click());
  await page.getByRole('switch', { name: walk.t('coach.switch.winBar') }).click();
  await walk.check('chance to win', page.locator('.odds'));
}

async function matchAndLesson(walk) {
  const { app, page } = walk;
  const gameId = await walk.sit('casino', ['heron'], { dice: 'learning', winsNeeded: 2 });
  await app.playOut();
  await walk.check('match', page.locator('#match'), walk.text('result.lesson'));
  await walk.checkAnalysis('review', gameId);
  await page.locator('button.lesson').click();
  await walk.check('lesson', walk.text('lesson.practise'));
  await page.locator('button.lesson').click();
  await walk.check('slip', optionsOn(walk));
  await page.keyboard.press('s');
  await page.locator('section.lines').waitFor();
  await page.keyboard.press('Space');
  await walk.check('line');
  await page.keyboard.press('Escape');
  await optionsOn(walk).waitFor();
  await page.keyboard.press('e');
  await walk.check('exploring', page.locator('[data-made="0"]'));
  await atRest(page);
  await page.keyboard.press('n');
  await walk.check('exploring a throw', page.locator('[data-made="1"]'));
  await page.keyboard.press('Escape');
  await walk.button('review.tryAgain').waitFor();
  await page.keyboard.press('t');
  await walk.check('try again', walk.text('review.trying'), page.locator('#question'));

  await walk.go('/drills/casino');
  for (let drill = 0; drill < 9; drill++) {
    await walk.text('drills.about').waitFor();
    await atRest(page);
    if (drill === 0) await walk.check('drill');
    await page.keyboard.press('n');
    await optionsOn(walk).waitFor();
    if (drill === 0) await walk.check('answered drill');
    await page.keyboard.press('Space');
  }
  await walk.check('drills done', walk.text('drills.doneText'));
}

async function voyage(walk) {
  const { app, page } = walk;
  await walk.go('/voyage');
  for (const kind of ['first', 'lesson', 'finish', 'whole']) {
    await page.locator(`input[value=${HARBOURS.findLast((harbour) => harbour.kind === kind).id}]`).check();
    await walk.check(`chart, ${kind}`);
  }
  await walk.go(`/table/${await app.call('voyage.sail', { harbour: 'firstLand' })}`);
  await walk.check('first game', page.locator('.guide'));
  await walk.go(`/table/${await app.call('voyage.sail', { harbour: 'lastCards' })}`);
  await app.playOut();
  await walk.checkResult('stars', page.locator('.outcome'));
  await walk.go('/lesson/stakes');
  for (let position = 0; position < 5; position++) {
    await page.locator('.idea').waitFor();
    await atRest(page);
    if (position === 0) await walk.check('lesson of the voyage');
    await page.keyboard.press('n');
    await optionsOn(walk).waitFor();
    await page.keyboard.press('Space');
  }
  await walk.check('lesson done', page.locator('.outcome'));
}

async function challenge(walk) {
  const { app, page } = walk;
  const gameId = await walk.sit('casino', ['octopus'], { dice: 'f'.repeat(32) });
  await walk.giveUp();
  await page.locator('.result').waitFor();
  await walk.checkAnalysis('short game', gameId);
  await walk.checkDialog('challenge code', walk.button('fairness.details').click(), walk.text('challenge.copy'));
  await walk.go('/');
  await walk.button('challenge.enter').click();
  await walk.dialog.getByRole('textbox').fill('1234');
  await page.keyboard.press('Enter');
  await walk.check('mistyped challenge', walk.dialog.getByRole('alert'));
  await walk.dialog.getByRole('textbox').fill((await app.call('challenge.code', { gameId })).code);
  await walk.check('challenge', walk.dialog.getByRole('table'));
  await page.keyboard.press('Enter');
  await atRest(page);
  await walk.giveUp();
  await walk.checkResult('challenge result', page.getByRole('table'));
}

async function today(walk) {
  await walk.go('/');
  await walk.button('today.play', walk.page.getByRole('region', { name: walk.t('today.title') })).click();
  await atRest(walk.page);
  await walk.check('today’s game');
  await walk.app.playOut({ untilOffered: true });
  await walk.page.getByRole('button', { name: walk.t('playOut.action') }).click();
  await walk.check('play it out', walk.dialog);
  await walk.button('playOut.confirm', walk.dialog).click();
  await walk.checkResult('today’s result', walk.button('today.copy'));
}

async function lists(walk) {
  const { app, page } = walk;
  await app.call('profiles.create', { name: 'Ada', gender: 'nonBinary', colour: 'sky' });
  await walk.go('/');
  await page.reload();
  await walk.check('Home', page.locator('#today'), page.locator('.lead a'));
  await walk.checkDialog('unfinished games', page.locator('.lead .side button').first().click());
  await walk.checkDialog(
    'discard',
    page
      .getByRole('button', { name: walk.t('home.discard') })
      .first()
      .click(),
  );
  await walk.go('/history');
  await walk.check('History', page.locator('.tag'));
  await walk.go('/history/1');
  await walk.check('a profile’s History', walk.text('history.opponent'), page.locator('.tag'));
  await walk.go('/profiles/1');
  await walk.check('profile', page.locator('[aria-current=date]'), page.locator('.tag'));
  await walk.checkDialog('edit profile', walk.button('profile.edit').click());
  await walk.checkDialog('delete profile', walk.button('profile.delete').click());
  await walk.go('/profiles/1/casino');
  await walk.check('a profile’s game', walk.text('profile.rivalries'), walk.text('habit.betsSmall.name'));
  await walk.go('/profiles');
  await walk.check('household', walk.text('household.noneTitle'));
  await walk.checkDialog('new profile', walk.button('profile.new').click());
  await walk.go('/table/999');
  await walk.check('missing game', walk.text('table.cannotOpen'));
  await walk.go('/settings');
  await walk.check('Settings', walk.text('settings.data'));
  await walk.checkDialog('backups', app.menu('restore'), walk.dialog.locator('li button:not([aria-disabled])'));
}

async function recovery({ app, catalogue, isPseudo }) {
  await app.close();
  writeFileSync(app.databaseFile, 'This is not a database.');
  await app.open();
  await app.resize(960, 640);
  const walk = new Walk(app, catalogue, isPseudo);
  await walk.check('recovery', walk.page.locator('li button:not([aria-disabled])'));
  await walk.checkDialog('start afresh', walk.button('trouble.afresh').click());
}

async function walkEveryScreen(app, catalogue, isPseudo) {
  test.slow();
  const page = await app.open();
  page.setDefaultTimeout(20_000);
  await app.resize(960, 640);
  await app.call('settings.change', { speed: 'instant', reduceMotion: true, language: catalogue.locale });
  await page.reload();

  const walk = new Walk(app, catalogue, isPseudo);
  for (const part of [
    firstRun,
    setUps,
    tables,
    sharedScreen,
    coachedGame,
    matchAndLesson,
    voyage,
    challenge,
    today,
    lists,
  ])
    await test.step(part.name, () => part(walk));

  const routes = await page.evaluate(() =>
    document
      .querySelector('#app')
      .__vue_app__.config.globalProperties.$router.getRoutes()
      .flatMap(({ path, redirect }) => (redirect ? [] : path)),
  );
  expect.soft([...walk.visited].sort(), 'routes').toEqual(routes.sort());
  await recovery(walk);
}

test('no screen has untranslated or clipped text in a language 40% longer than English', async ({ app }) => {
  app.switches.push(writePseudoLanguage(app.folder));
  await walkEveryScreen(app, { locale: 'en', messages: pseudoMessages(), figures: FIGURES }, true);
});

for (const locale of sized([], LOCALES))
  test(`no screen has clipped text in the language ${locale}`, async ({ app }) => {
    await walkEveryScreen(app, await loadCatalogue(locale), false);
  });
