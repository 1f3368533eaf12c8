// The app must notice data that is older than a backup, and not be fooled by data that only looks older.
import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { discardGame } from '../database/games.ts';
import { updateProfile } from '../database/profiles.ts';
import { takeBack } from '../play/take-back.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, reopen, scratchFile, scratchFolder } from '../testing.ts';
import { keepBackups } from './backups.ts';
import { automaticBackups, backupFolder, keptFile, listBackups, liveFile, nextBackupFile } from './paths.ts';
import { filesIn, folderWith, names, restart, start, withSqlite } from './testing.ts';

afterEach(() => vi.useRealTimers());

const MEI = { kind: 'profile', profileId: 1 };
const play = (data, seed) => playThrough(newLiveGame(data.db, 'hook', [MEI, CRAB], seed));
const seeds = (file) => withSqlite(file, (sqlite) => sqlite.prepare('SELECT seed FROM games').pluck().all());
const kept = (folder) => listBackups(folder).filter(({ kind }) => kind === 'kept');

async function withMei() {
  const data = await start();
  newPlayer(data.db);
  await data.maintain();
  return data;
}

/** Counts the ended games that are in the database file itself, ignoring its `-wal` log. */
function endedInFileAlone(data) {
  return withSqlite(scratchFile('alone.db', fs.readFileSync(liveFile(data.path))), (sqlite) =>
    sqlite.prepare(`SELECT count(*) FROM games WHERE status <> 'unfinished'`).pluck().get(),
  );
}

test('a game that ends by play, discard or import is in the file itself, and a step waits in the log', async () => {
  const data = await withMei();
  play(data, 'played');
  expect(endedInFileAlone(data)).toBe(1);
  const before = fs.readFileSync(liveFile(data.path));
  playThrough(newLiveGame(data.db, 'land', [MEI, CRAB]), 3);
  expect(fs.readFileSync(liveFile(data.path)).equals(before)).toBe(true);
  discardGame(data.db, 2);
  expect(endedInFileAlone(data)).toBe(2);
  await data.importFiles([
    { name: scratchFile('game.json', playBotGame('casino', ['simple', 'simple'], 'other').record) },
  ]);
  expect(endedInFileAlone(data)).toBe(3);
});

test('a reader delays that only until it has gone', async () => {
  const data = await withMei();
  const reader = new Sqlite(liveFile(data.path)).exec('BEGIN; SELECT * FROM profiles');
  play(data, 'read');
  expect(endedInFileAlone(data)).toBe(0);
  reader.close();
  data.retryCheckpoint();
  expect(endedInFileAlone(data)).toBe(1);
});

/** Plays Mei's games a, b and c with a backup after each, and keeps the file's bytes from before the first. */
async function threeGames() {
  const data = await withMei();
  const file = fs.readFileSync(liveFile(data.path));
  for (const seed of 'abc') {
    play(data, seed);
    await data.maintain();
  }
  await data.close();
  return { folder: data.path, live: liveFile(data.path), file };
}

/** Renames Mei, with a backup after each name. Returns the `-wal` log as it was after the first rename. */
async function logOfRenames(folder, ...newNames) {
  const data = await start(folder);
  let log;
  for (const name of newNames) {
    updateProfile(data.db, 1, { name, gender: null, colour: 'rose' });
    log ??= fs.readFileSync(`${liveFile(folder)}-wal`);
    await data.maintain();
  }
  await data.close();
  return log;
}

async function turnedBack() {
  const { folder, live, file } = await threeGames();
  fs.writeFileSync(live, file);
  return folder;
}

test.each([
  ['an older copy', ({ live, file }) => fs.writeFileSync(live, file)],
  ['a stale log', async ({ folder, live }) => fs.writeFileSync(`${live}-wal`, await logOfRenames(folder, 'May', 'Mo'))],
  [
    'an older copy under the latest log',
    async ({ folder, live, file }) => {
      fs.writeFileSync(`${live}-wal`, await logOfRenames(folder, 'May'));
      fs.writeFileSync(live, file);
    },
  ],
  ['an older backup', ({ live, folder }) => fs.copyFileSync(automaticBackups(folder)[1].file, live)],
  [
    'a copy that had more play on another computer',
    async ({ live, file }) => {
      const folder = scratchFolder();
      fs.writeFileSync(liveFile(folder), file);
      const other = await start(folder);
      for (const seed of 'uvwxyz') play(other, seed);
      await other.close();
      fs.copyFileSync(liveFile(folder), live);
    },
  ],
])('%s is noticed, and nothing is written until the player answers', async (_, harm) => {
  const scene = await threeGames();
  await harm(scene);
  const state = () => [fs.readFileSync(scene.live, 'hex'), listBackups(scene.folder)];
  const before = state();
  const data = await restart(await start(scene.folder));
  expect(data.status).toMatchObject({ opening: 0, trouble: { code: 'dataBehind' } });
  expect(state()).toEqual(before);
  await data.restore(data.status.behind.backups[0]);
  expect((await restart(data)).db.all('SELECT seed FROM games')).toHaveLength(3);
});

test('a lost log is noticed if a backup holds any change that it had', async () => {
  const data = await withMei();
  const folder = scratchFolder();
  updateProfile(data.db, 1, { name: 'May', gender: null, colour: 'rose' });
  fs.copyFileSync(liveFile(data.path), liveFile(folder));
  await data.maintain();
  fs.cpSync(backupFolder(data.path), backupFolder(folder), { recursive: true });
  expect((await start(folder)).status.behind.backups).toEqual([automaticBackups(folder)[0].file]);
});

test.each([
  ['restores it', (data) => data.restore(data.status.behind.backups[0])],
  ['restores an older one', (data) => data.restore(automaticBackups(data.path).at(-1).file)],
  ['goes on', (data) => data.goOn()],
  ['starts afresh', (data) => data.startAfresh()],
])('if the player %s, the backup is kept for good and the question is not asked again', async (_, answer) => {
  let data = await start(await turnedBack());
  await answer(data);
  for (const name of ['A', 'B', 'C', 'D']) {
    data = await restart(data);
    newPlayer(data.db, name);
    await data.maintain();
  }
  const newer = kept(data.path).filter(({ file }) => file.includes('newer-backup'));
  expect(newer.map(({ file }) => seeds(file))).toEqual([['a', 'b', 'c']]);
});

test.each([
  ['unreadable', (bytes) => bytes.subarray(0, 100)],
  ['damaged in its last page', (bytes) => bytes.fill(0xa5, bytes.length - 4096)],
])('when the newest backup is %s, the next one is offered and kept', async (_, harm) => {
  const folder = await turnedBack();
  const [newest, next] = automaticBackups(folder);
  fs.writeFileSync(newest.file, harm(fs.readFileSync(newest.file)));
  const data = await start(folder);
  expect(data.status.behind.backups).toContain(next.file);
  await data.goOn();
  const games = [];
  for (const { file } of kept(folder)) games.push((await data.examine(file))?.games);
  expect(games).toContain(2);
});

test('a kill in the middle of the answer leaves the question', async () => {
  const folder = await turnedBack();
  const first = await start(folder);
  await keepBackups({ folder, ahead: first.status.behind.backups });
  const data = await restart(first);
  expect(data.status.trouble.code).toBe('dataBehind');
  await data.goOn();
  expect(kept(folder)).toHaveLength(2);
});

test.each([
  ['a restore', (data) => data.restore(automaticBackups(data.path).at(-1).file)],
  ['a fresh start', (data) => data.startAfresh()],
  ['a deleted profile', (data) => data.deleteProfile(1)],
  ['a changed seed', (data) => data.db.sqlite.exec(`UPDATE games SET seed = 'other'`)],
  ['a damaged backup', (data) => fs.truncateSync(automaticBackups(data.path)[0].file, 5000)],
])('%s is no alarm, even before the next backup', async (_, change) => {
  const data = await start((await threeGames()).folder);
  await change(data);
  expect((await restart(await restart(data))).status.trouble).toBeUndefined();
});

test('going backwards is still noticed after a restore and an emptied backup folder', async () => {
  const data = await start((await threeGames()).folder);
  await data.restore(automaticBackups(data.path)[1].file);
  const restored = fs.readFileSync(liveFile(data.path));
  fs.rmSync(backupFolder(data.path), { recursive: true });
  play(data, 'd');
  await data.maintain();
  await data.close();
  fs.writeFileSync(liveFile(data.path), restored);
  expect((await start(data.path)).status.trouble.code).toBe('dataBehind');
});

test.skipIf(process.platform === 'win32')('a file that is swapped while the app runs is noticed', async () => {
  const { folder, live, file } = await threeGames();
  const data = await start(folder);
  fs.writeFileSync(`${live}.synced`, file);
  fs.renameSync(`${live}.synced`, live);
  await data.maintain();
  expect(data.status.trouble.code).toBe('dataBehind');
});

describe.each([1, 3])('data of version %i', (version) => {
  /** Builds a folder as the old version would leave it. Changes renew the stamp, if that version has one. */
  function oldFolder() {
    const folder = folderWith(`version-${version}`);
    const live = liveFile(folder);
    fs.mkdirSync(backupFolder(folder));
    let time = Date.now() - 1e6;
    const change = (sql) =>
      withSqlite(live, (sqlite) => {
        sqlite.exec(sql);
        if (version > 1) sqlite.exec('UPDATE edition SET stamp = hex(randomblob(8))');
      });
    const backUp = () => {
      const file = nextBackupFile(folder, 0, (time += 1000));
      fs.copyFileSync(live, version > 1 ? file : file.replace(/automatic-\d{6}/, 'automatic'));
    };
    const setAside = (reason) => fs.copyFileSync(live, keptFile(folder, reason, (time += 1000)));
    const before = fs.readFileSync(live);
    backUp();
    return { folder, live, change, backUp, setAside, before, turnBack: () => fs.writeFileSync(live, before) };
  }

  const NEW_GAME = `INSERT INTO games (game, origin, status, setup, rules, played_at) VALUES ('hook', 'practice', 'unfinished', 'null', '{}', 1)`;

  test.each([
    ['a game', NEW_GAME],
    ['a step', 'UPDATE games SET step_count = step_count + 1 WHERE id = 3'],
    ['a discard', `UPDATE games SET status = 'abandoned' WHERE id = 3`],
    ['a profile', `INSERT INTO profiles (name, name_key, colour) VALUES ('Bo', 'bo', 'teal')`],
    ...(version > 1 ? [['a new name', `UPDATE profiles SET name = 'May'`]] : []),
  ])('that has lost %s is noticed before its upgrade', async (_, sql) => {
    const { folder, live, change, backUp, turnBack, before } = oldFolder();
    change(sql);
    backUp();
    turnBack();
    const data = await start(folder);
    expect(data.status.behind.backups).toEqual([automaticBackups(folder)[0].file]);
    expect(fs.readFileSync(live).equals(before)).toBe(true);
    await data.goOn();
    expect(names(await restart(data))).toEqual(['陳小明']);
  });

  test('is noticed even if that version has since backed up what was left', async () => {
    const { folder, change, backUp, turnBack } = oldFolder();
    change(NEW_GAME);
    backUp();
    turnBack();
    backUp();
    expect((await start(folder)).status.behind.backups).toEqual([automaticBackups(folder)[1].file]);
  });

  test.each([
    ['a discarded game', ({ change }) => change('DELETE FROM games WHERE id = 4')],
    ['a deleted profile', ({ change }) => change('DELETE FROM games; DELETE FROM profiles')],
    ['a restore', ({ setAside, turnBack }) => (setAside('before-restore'), turnBack())],
  ])('is upgraded without a question after %s', async (_, act) => {
    const old = oldFolder();
    old.change(NEW_GAME);
    old.backUp();
    act(old);
    expect((await restart(await start(old.folder))).status.trouble).toBeUndefined();
    expect(filesIn(old.folder, 'kept').join()).toContain(`version-${version}`);
  });
});

test('a take-back is not older data, though the data from before a take-back is', async () => {
  let data = await withMei();
  const { id } = newLiveGame(data.db, 'quayside', [MEI, { kind: 'guest', name: 'Bo' }]);
  playThrough(reopen(data.db, id), 8);
  data = await restart(data);
  const earlier = join(scratchFolder(), 'earlier.db');
  await data.backUpTo(earlier);
  takeBack(data.db, id);
  data = await restart(data);
  expect(data.status.trouble).toBeUndefined();

  // The count of changes is raised, as on another computer, so that only the game can show that this copy is behind.
  withSqlite(earlier, (sqlite) => sqlite.exec('UPDATE edition SET changes = 1000'));
  await data.close();
  fs.copyFileSync(earlier, liveFile(data.path));
  expect((await start(data.path)).status.trouble.code).toBe('dataBehind');
});
