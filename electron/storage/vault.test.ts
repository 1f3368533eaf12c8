import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../../engine/record.ts';
import { newPlayer, playOn, reopen, scratchFile, scratchFolder } from '../testing.ts';
import { loadGame, loadLedger } from './load-game.ts';
import { MIGRATIONS } from './migrations.ts';
import { listProfiles } from './profiles.ts';
import { readSettings } from './settings.ts';
import { profileStatistics } from './statistics.ts';
import { Vault } from './vault.ts';

const fixture = (version) => join(import.meta.dirname, `fixtures/version-${version}.db`);
const databaseIn = (folder) => join(folder, 'hook-and-dice.db');
const kept = (folder) => readdirSync(join(folder, 'kept')).map((name) => join(folder, 'kept', name));
const names = (vault) => listProfiles(vault.db).map(({ name }) => name);

function folderWith(version) {
  const folder = scratchFolder();
  copyFileSync(fixture(version), databaseIn(folder));
  return folder;
}

async function open(folder, migrations) {
  const vault = new Vault(folder, migrations);
  onTestFinished(() => vault.db.close());
  await vault.open();
  return vault;
}

function withSqlite(file, body) {
  const sqlite = new Sqlite(file);
  try {
    return body(sqlite);
  } finally {
    sqlite.close();
  }
}

test.each(MIGRATIONS.map((_, index) => index + 1))('a database of version %i opens whole', async (version) => {
  const { db, damage } = await open(folderWith(version));
  expect(damage).toBeUndefined();
  expect(listProfiles(db)).toEqual([{ id: 1, name: '陳小明', gender: 'female', colour: 'teal' }]);
  expect(readSettings(db).theme).toBe('dark');
  expect(profileStatistics(db, 1).map(({ game, played }) => `${game} ${played}`)).toEqual([
    'casino 1',
    'hook 1',
    'land 0',
  ]);
  expect(loadLedger(db, 2, 0).at(-1).balance).toBe(replay(loadGame(db, 2).record).scores()[0]);
  expect(playOn(reopen(db, 3)).next).toBe('end');
});

test('a migration is backed up first', async () => {
  const folder = folderWith(MIGRATIONS.length);
  const vault = await open(folder, [...MIGRATIONS, 'ALTER TABLE profiles ADD COLUMN motto TEXT']);
  expect(vault.db.get('SELECT motto FROM profiles')).toEqual({ motto: null });
  expect(kept(folder).map((file) => withSqlite(file, (copy) => copy.pragma('user_version', { simple: true })))).toEqual(
    [MIGRATIONS.length],
  );
});

test('a migration that fails leaves nothing of itself or of those before it', async () => {
  const folder = folderWith(MIGRATIONS.length);
  await expect(open(folder, [...MIGRATIONS, 'DELETE FROM profiles', 'DROP TABLE absent'])).rejects.toThrow('absent');
  expect(names(await open(folder))).toEqual(['陳小明']);
});

function scribble(file, at) {
  writeFileSync(file, readFileSync(file).fill(0xa5, at, at + 4096));
}

test.each([
  ['cut to nothing', (file) => truncateSync(file, 0)],
  ['cut in half', (file) => truncateSync(file, readFileSync(file).length / 2)],
  ['overwritten at the start', (file) => scribble(file, 0)],
  ['overwritten in the middle', (file) => scribble(file, 4096 * 9)],
  ['missing a table', (file) => withSqlite(file, (sqlite) => sqlite.exec('DROP TABLE ledger'))],
])('a database that is %s is kept, and the latest sound backup is offered', async (_, harm) => {
  const folder = folderWith(MIGRATIONS.length);
  const first = await open(folder);
  for (const name of ['Ann', 'Bob']) {
    newPlayer(first.db, name);
    await first.backUpIfChanged();
  }
  first.db.close();
  truncateSync(first.backups.list()[0].file, 5000);
  harm(databaseIn(folder));
  const damaged = readFileSync(databaseIn(folder));

  // The player quits without answering, and starts the app again.
  (await open(folder)).db.close();
  const vault = await open(folder);
  expect(readFileSync(vault.damage.keptAs).equals(damaged)).toBe(true);
  expect(names(vault)).toEqual([]);
  await vault.restoreOfferedBackup();
  expect(names(vault)).toEqual(['Ann', '陳小明']);
  expect(vault.damage).toBeUndefined();
});

test('five backups are kept, and none is made of an empty or unchanged database', async () => {
  const vault = await open(scratchFolder());
  const counts = [];
  for (const name of [null, 'a', null, 'b', 'c', 'd', 'e', 'f']) {
    if (name) newPlayer(vault.db, name);
    await vault.backUpIfChanged();
    counts.push(vault.backups.list().length);
  }
  expect(counts).toEqual([0, 1, 1, 2, 3, 4, 5, 5]);
});

test.each([
  ['notOurDatabase', (file) => writeFileSync(file, 'a shopping list')],
  ['notOurDatabase', (file) => withSqlite(file, (sqlite) => sqlite.pragma('application_id = 7'))],
  ['databaseDamaged', (file) => scribble(file, 4096 * 9)],
  ['databaseNewer', (file) => withSqlite(file, (sqlite) => sqlite.pragma('user_version = 99'))],
])('a restore is refused as %s, and changes nothing', async (code, harm) => {
  const vault = await open(scratchFolder());
  newPlayer(vault.db);
  const backup = scratchFile('backup.db', readFileSync(fixture(1)));
  harm(backup);
  await expect(vault.restoreFrom(backup)).rejects.toMatchObject({ fault: { code } });
  expect(names(vault)).toEqual(['Mei']);
});
