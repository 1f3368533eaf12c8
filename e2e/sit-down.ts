// For tests that are not about the welcome or the set-up. Writing the game beforehand spares those screens.
import { mkdirSync } from 'node:fs';
import { COLOURS } from '../electron/contract/values.ts';
import { Database } from '../electron/database/database.ts';
import { createProfile } from '../electron/database/profiles.ts';
import { changeSettings } from '../electron/database/settings.ts';
import { startGame } from '../electron/play/new-game.ts';

const CHARACTERS = ['Minnow', 'Crab', 'Heron', 'Octopus'];

const seatOf = (name) =>
  CHARACTERS.includes(name) ? { kind: 'computer', name, opponent: name.toLowerCase() } : { kind: 'guest', name };

/** Mei's profile and game 1, in which she moves first. A rival who is no character is a guest. */
export function saveGame(app, game, { rivals = ['Crab'], speed = 'normal', ...options } = {}) {
  mkdirSync(app.dataFolder, { recursive: true });
  const db = new Database(app.databaseFile);
  const { id: profileId } = createProfile(db, { name: 'Mei', gender: null, colour: COLOURS[0] });
  changeSettings(db, { profileId, speed });
  startGame(db, {
    game,
    seats: [{ kind: 'profile', profileId }, ...rivals.map(seatOf)],
    drawSeating: false,
    ...options,
  });
  db.close();
}

/** Opens the app at that game. `dice` fixes those of a game of Casino that counts. */
export async function sitDown(app, game, { dice, ...options } = {}) {
  saveGame(app, game, options);
  if (dice) app.setDice(1, dice);
  const page = await app.open();
  await page.evaluate(() => (location.hash = '/table/1'));
  await page.locator('[data-next]').waitFor({ state: 'attached' });
  return page;
}
