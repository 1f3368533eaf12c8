// These helpers write a game to the database beforehand, so that a test can skip the welcome and set-up screens.
import { mkdirSync } from 'node:fs';
import { COLOURS } from '../electron/contract/values.ts';
import { Database } from '../electron/database/database.ts';
import { createProfile } from '../electron/database/profiles.ts';
import { changeSettings } from '../electron/database/settings.ts';
import { startGame } from '../electron/play/new-game.ts';

const CHARACTERS = ['Minnow', 'Crab', 'Heron', 'Octopus'];

/** A challenge code can hold only a seed like the app's own, of 32 hexadecimal digits. */
export const SHAREABLE = 'd1ce'.repeat(8);

const seatOf = (name) =>
  CHARACTERS.includes(name) ? { kind: 'computer', name, opponent: name.toLowerCase() } : { kind: 'guest', name };

/**
 * Saves Mei's profile and game 1, in which she moves first. A rival not named after a computer player is a guest.
 * `dice` is the game's secret seed, so every run plays the same game, and unlike `seed` it does not make it practice.
 */
export function saveGame(app, game, { rivals = ['Crab'], speed = 'normal', dice = 'dice', settings, ...options } = {}) {
  mkdirSync(app.dataFolder, { recursive: true });
  const db = new Database(app.databaseFile);
  const { id: profileId } = createProfile(db, { name: 'Mei', gender: null, colour: COLOURS[0] });
  changeSettings(db, { profileId, speed, ...settings });
  startGame(
    db,
    {
      game,
      seats: [{ kind: 'profile', profileId }, ...rivals.map(seatOf)],
      drawSeating: false,
      ...options,
    },
    dice,
  );
  db.close();
}

/** Saves a game and opens the app at its table. */
export async function sitDown(app, game, options) {
  saveGame(app, game, options);
  const page = await app.open();
  await page.evaluate(() => (location.hash = '/table/1'));
  await page.locator('[data-next]').waitFor({ state: 'attached' });
  return page;
}
