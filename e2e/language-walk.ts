// A walk drives the app in one language, and checks each screen for untranslated and clipped text.
import { LANGUAGES } from '../electron/locales/languages.ts';
import { translator } from '../electron/locales/translate.ts';
import { atRest } from './player.ts';
import { expect, testAlone as test } from './test.ts';
import { allTexts, brokenWords, clippedTexts } from './text-faults.ts';

/** These are the only unaccented words that may appear in the pseudo-language. */
const NOT_MESSAGES = [
  // The players' names and the seed are typed by the test.
  /\b(Mei|Ada|pseudo|learning)\b/g,
  // One letter is a card's rank, an initial or a menu's mnemonic.
  /\b[A-Z]\b/g,
  // A button's tooltip names its key in brackets.
  /\(Space\)/g,
  // Dates and lists are worded by Intl, and the pseudo-language uses its English.
  /\b(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|(Sep|Nov|Dec)(t?ember)?|Oct(ober)?)\b/g,
  /\b((Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?|AM|PM|and)\b/g,
  // Seeds and their hashes are in hexadecimal, and a challenge code is in groups of capitals and digits.
  /\b([\da-f]{32,}|[\dA-Z]+(-[\dA-Z]+){3,})\b/g,
  // Each language is listed under its own name.
  new RegExp(`^(${Object.values(LANGUAGES).join('|')})$`, 'g'),
];

export const menuLabels = ({ Menu }) => {
  const labelsIn = (menu) =>
    menu.items.flatMap(({ visible, label, submenu }) =>
      visible ? [label, ...(submenu ? labelsIn(submenu) : [])] : [],
    );
  return labelsIn(Menu.getApplicationMenu());
};

/** Drives the app by its messages' keys, and remembers which routes it has checked. */
export class Walk {
  visited = new Set();

  constructor(app, catalogue, isPseudo) {
    this.app = app;
    this.catalogue = catalogue;
    this.isPseudo = isPseudo;
    this.t = translator(catalogue);
    this.page = app.page;
    this.dialog = app.page.getByRole('dialog');
  }

  untranslated(texts) {
    if (!this.isPseudo) return [];
    const wordsOf = (text) =>
      NOT_MESSAGES.reduce((rest, pattern) => rest.replace(pattern, ''), text.trim().replace(this.app.dataFolder, ''));
    return [...new Set(texts)].filter((text) => /[a-z]/i.test(wordsOf(text)));
  }

  /** A fault does not end the walk, so that one run lists them all, each with a screenshot. */
  async check(screen, ...awaited) {
    const { page } = this;
    for (const locator of awaited) await locator.first().waitFor();
    const route = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      return document.querySelector('#app').__vue_app__.config.globalProperties.$route.matched[0].path;
    });
    this.visited.add(route);
    const faults = [
      ...this.untranslated(await page.evaluate(allTexts)).map((text) => `"${text}" is untranslated`),
      ...(await page.evaluate(clippedTexts)),
      // The pseudo-language's words are longer than a translator would leave them.
      ...(this.isPseudo ? [] : await page.evaluate(brokenWords)),
    ];
    if (faults.length > 0 || process.env.KEEP_SCREENS)
      await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
    expect.soft(faults, screen).toEqual([]);
  }

  text(key, params) {
    return this.page.getByText(this.t(key, params));
  }

  button(key, within = this.page) {
    return within.getByRole('button', { name: this.t(key), exact: true });
  }

  /** Waits for the old screen to go, so that a check cannot read it in place of the new one. */
  async go(path) {
    await this.page.mouse.move(0, 0);
    const old = await this.page.locator('h1').elementHandle();
    await this.page.evaluate((hash) => (location.hash = hash), path);
    await old.waitForElementState('hidden');
  }

  async checkDialog(screen, opening, ...awaited) {
    await opening;
    await this.check(screen, this.dialog, ...awaited);
    await this.page.keyboard.press('Escape');
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** Starts a game for Mei and opens its table. A rival is a character's id, or the guest Ada. */
  async sit(game, rivals, { dice, ...options } = {}) {
    const seatOf = (opponent) =>
      opponent === 'Ada'
        ? { kind: 'guest', name: opponent }
        : { kind: 'computer', opponent, name: this.t(`opponent.${opponent}.name`) };
    const seats = [{ kind: 'profile', profileId: 1 }, ...rivals.map(seatOf)];
    const gameId = await this.app.call('play.create', { game, seats, drawSeating: false, ...options });
    if (dice) this.app.setDice(gameId, dice);
    await this.go(`/table/${gameId}`);
    await atRest(this.page);
    return gameId;
  }

  /** Plays on through the bridge, buying what it can, until `isWanted` holds of the state. Returns the last state. */
  async playUntil(isWanted) {
    const { gameId } = this.app;
    let { state } = await this.app.call('play.open', { gameId });
    while (state.next !== 'end' && !isWanted(state)) {
      const { revision, next, prompt, view } = state;
      const { kind, question, seat, affordable } = prompt;
      const steps = { take: { kind, face: view.dice?.[0] }, play: { kind, card: view.hands?.[seat]?.[0] } };
      const step = steps[kind] ?? { kind: 'answer', question, yes: question === 'buy' && affordable };
      const action = next === 'choice' ? { kind: 'choose', step } : { kind: 'skip' };
      ({ state } = await this.app.call('play.act', { gameId, revision, action }));
    }
    await this.page.reload();
    await atRest(this.page);
    return state;
  }

  async giveUp() {
    await this.button('table.giveUp').click();
    await this.button('table.giveUp', this.dialog).click();
  }

  async checkResult(screen, ...awaited) {
    await this.page.locator('.result').waitFor();
    await expect(this.text('review.working')).toHaveCount(0);
    await this.check(screen, ...awaited);
  }

  async checkAnalysis(screen, gameId, step) {
    await this.go(`/games/${gameId}${step ? `?step=${step}` : ''}`);
    await this.check(screen, this.page.locator('[data-reviewed][data-at]'));
  }
}
