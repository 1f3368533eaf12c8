import { expect } from '@playwright/test';

export const HOOK = 'Golden Hook Fishing';
export const LAND = 'Land Monopoly';
export const CASINO = 'Casino Monopoly';

/** With this seed, the first seat reaches a Casino in its second turn, and loses a bet on High there. */
export const EARLY_BET = 'bet 19';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });

/** Finds the coach's options for the position on the table. The advised option comes first. */
export const options = (page) => page.getByRole('list', { name: 'Options' }).getByRole('listitem');
/** Finds the analysis screen's graded moves. Only those in or near view are in the page. */
export const moves = (page) => page.getByRole('region', { name: 'Moves', exact: true }).getByRole('button');

/** Returns all that the table's live region holds for a screen reader. */
export const heard = async (page) => (await page.getByRole('log').locator('p').allTextContents()).join(' ');

export async function signIn(page, name = 'Mei') {
  await page.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await link(page, HOOK).waitFor();
}

/** Opens the set-up's other options, runs `change`, and closes them again. */
export async function moreOptions(page, change) {
  await button(page, 'More options').click();
  await change();
  await button(page, 'Done').click();
}

export const chooseSeed = (page, seed) => moreOptions(page, () => page.getByLabel('Chosen seed').fill(seed));
export const playInOrder = (page) =>
  moreOptions(page, () => page.getByRole('switch', { name: 'Draw for who moves first' }).uncheck());

export const seat = (page, number) => button(page, new RegExp(`^Seat ${number}:`));

/** Gives a seat of the set-up to the character or profile with this name. */
export async function giveSeat(page, number, name) {
  await seat(page, number).click();
  await button(page.getByRole('dialog'), new RegExp(`^${name}`)).click();
}

export async function seatGuest(page, number, name) {
  await seat(page, number).click();
  await page.getByLabel('Name of a guest').fill(name);
  await button(page, 'Seat a guest').click();
}

/** Golden Hook's table is sized in the other options. Any other gets the characters that it would seat by itself. */
async function growTable(page, game, seats) {
  if (game === HOOK) return moreOptions(page, () => page.getByRole('radio', { name: `${seats}`, exact: true }).check());
  for (const name of [/^Heron/, /^Octopus/].slice(0, seats - 2)) {
    await button(page, 'Add a player').click();
    await button(page.getByRole('dialog'), name).click();
  }
}

export const gameCard = (page, game) => page.locator('.cards').getByRole('link', { name: game });

/** Seat 1 moves first, so that a test knows whose turn it is. A game with two lengths has the given `length`. */
export async function startGame(page, game, { seats, opponent, length = 'Full', prepare } = {}) {
  await link(page, game).click();
  if (game === LAND || game === HOOK) await page.getByRole('radio', { name: new RegExp(`^${length}`) }).check();
  if (seats) await growTable(page, game, seats);
  // The Otter's play changes whenever it is fitted again, so a test meets the Crab unless it asks for another.
  if (opponent || (await seat(page, 2).innerText()).includes('Otter')) await giveSeat(page, 2, opponent ?? 'Crab');
  await playInOrder(page);
  await prepare?.();
  await button(page, 'Start game').click();
  await page.locator('[data-next]').waitFor({ state: 'attached' });
}

/** Makes a second profile, and leaves the first one playing. */
export async function addProfile(app, name) {
  await app.call('profiles.create', { name, gender: null, colour: 'sky' });
  await app.page.reload();
}

/** Clicks several times at one spot with a rising click count, as a real double or triple click does. */
export async function clickRun(page, target, clicks) {
  await target.hover();
  for (let clickCount = 1; clickCount <= clicks; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
}

/** Sends only the second click of a double click, as if the first had landed on something else. */
export async function secondClick(page, target) {
  await target.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

export async function pressMouseBack(page) {
  const input = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'])
    await input.send('Input.dispatchMouseEvent', { type, button: 'back', x: 5, y: 5, clickCount: 1 });
}

export async function setSpeed(page, speed) {
  await page.getByRole('radio', { name: speed }).check();
  await expect(page.getByRole('application')).toBeFocused();
}

/** Waits until the table is idle at a revision later than `after`, and returns what the table is waiting for. */
export async function atRest(page, after = -1) {
  const state = await page.waitForFunction((revision) => {
    const prompt = document.querySelector('[data-revision]');
    if (!prompt || Number(prompt.dataset.revision) <= revision || prompt.querySelector('[aria-busy=true]')) return null;
    return {
      next: prompt.dataset.next,
      revision: Number(prompt.dataset.revision),
      question: prompt.querySelector('#question')?.textContent.trim(),
    };
  }, after);
  return state.jsonValue();
}

export async function press(page, key) {
  const { revision } = await atRest(page);
  await page.keyboard.press(key);
  return atRest(page, revision);
}

/** Takes a share of the player's money from the rack of twenty chips. */
export const takeChips = (page, share) => page.getByRole('slider').fill(String(20 * share));

const isTooDear = (page) => page.locator('.answers [aria-disabled]').isVisible();

/** Skips to each choice and buys, bets half or throws one die, until `done` or the end. */
export async function playThrough(page, done = () => false) {
  let state = await atRest(page);
  while (state.next !== 'end' && !done(state)) {
    // Large bets keep a game of Casino short.
    const isBet = state.question?.includes('place a bet');
    if (isBet) await takeChips(page, 1 / 2);
    const yes = isBet ? 'g' : 'y';
    const key =
      state.next !== 'choice' ? 's' : /to throw|pay bail/.test(state.question) || (await isTooDear(page)) ? 'n' : yes;
    await page.getByRole('application').focus();
    await page.keyboard.press(key);
    state = await atRest(page, state.revision);
  }
  return state;
}

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await button(page, /^Rematch/).waitFor();
}

export function atStep(page, step) {
  return expect(page.getByRole('region', { name: 'Replay controls' })).toHaveAttribute(
    'data-step',
    typeof step === 'number' ? String(step) : step,
  );
}
