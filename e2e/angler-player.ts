import { atRest } from './player.ts';

export const ANGLER = 'Angler';

export const handButtons = (page) => page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');

export const ranksIn = (list) => list.getByRole('listitem').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
export const handOf = (page, name) => ranksIn(page.getByRole('list', { name: `${name}’s hand` }));

export async function clickCard(page, index = 0) {
  const { revision } = await atRest(page);
  await handButtons(page).nth(index).click();
  return atRest(page, revision);
}

/** Takes the screen as the next player. That is not a step of the game, so there is no new revision to wait for. */
export async function uncover(page) {
  await page.keyboard.press('t');
  await page.locator('[data-next=choice]').waitFor();
  return atRest(page);
}

export function deckOf(app, gameId = app.gameId) {
  return JSON.parse(app.query('SELECT setup FROM games WHERE id = ?', gameId)[0].setup).deck;
}
