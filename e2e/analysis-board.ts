// These helpers open a game on the analysis board, and check that the board fits its window.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** Imports a record whose players are called A, B and so on, and waits for its grades. */
export async function importGame(app, record) {
  const players = record.players.map((_, seat) => 'ABCD'[seat]);
  writeFileSync(await app.willPick(`${record.game}.json`), JSON.stringify({ ...record, players }));
  await app.menu('importRecord');
  await expect(app.page.locator('h1')).toContainText(record.game, { ignoreCase: true });
  await app.page.getByRole('list', { name: 'Options' }).waitFor();
}

export async function goToStep(page, step) {
  await page.getByRole('slider', { name: 'Place in the game' }).fill(String(step));
  await page.locator(`footer[data-at="${step}"]`).waitFor();
}

/** Lists the parts of the screen whose contents overflow. Only the list of moves and the log are meant to scroll. */
export function scrollingParts(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, aside, aside :not(.moves, .log *)')]
      .filter((part) => part.matches('html') || getComputedStyle(part).overflowY === 'auto')
      .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      .map((part) => `${part.localName} ${part.className}`),
  );
}

export function everythingStored(app) {
  const tables = app.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
  return tables.map(({ name }) => app.query(`SELECT * FROM "${name}"`));
}
