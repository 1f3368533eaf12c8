// These tests replace, overwrite, move or delete the database while the app has it open.
//
// The app notices just after its next save, and in `retryCheckpoint`, `maintain`, any data job and `close`. It copies
// its own data to kept/. From then until the player chooses, even across starts, `status.opening` is 0 and
// `status.held` lists the copy, or is empty if the data was lost with the file. If the file that is there now can be
// used, `status.trouble` is `dataBehind` and `behind.backups` begins with the copy. Otherwise the trouble is that
// file's own fault, such as `dataMissing`.
//
// The player can choose `restore(status.held[0])` for the app's data, `goOn()` for the file that is there now, any
// other `restore`, or `startAfresh()`. Both sets of data stay in kept/. The player is not asked if the two are equal.
// If the copy cannot be written, `status.isUnsaved` is set, `trouble` names the cause, and `open()` tries again.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { sized } from '../../engine/testing.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchFile, scratchFolder } from '../testing.ts';
import { examine } from './backups.ts';
import { DataFolder } from './data-folder.ts';
import { DATA_JOBS } from './jobs.ts';
import { listBackups, liveFile } from './paths.ts';
import { filesIn, names, restart, start, withSqlite } from './testing.ts';

const MEI = { kind: 'profile', profileId: 1 };
const play = (data, seed, actions) => playThrough(newLiveGame(data.db, 'hook', [MEI, CRAB], seed), actions);
const RECORD = {
  name: 'game.json',
  bytes: Buffer.from(JSON.stringify(playBotGame('casino', ['simple', 'simple'], 'x').record)),
};
const rowsOf = (sqlite) =>
  ['profiles', 'games', 'steps'].map((table) => sqlite.prepare(`SELECT * FROM ${table}`).all());

let strangerBytes;

/** Mei has a finished game in the file and an unfinished one in its log. The stranger is Zed's database. */
async function scene() {
  if (!strangerBytes) {
    const other = await start();
    newPlayer(other.db, 'Zed');
    playThrough(newLiveGame(other.db, 'casino', [MEI, CRAB], 'zed'), 20);
    await other.close();
    strangerBytes = fs.readFileSync(liveFile(other.path));
  }
  const data = await start(join(scratchFolder(), 'data'));
  newPlayer(data.db);
  await data.maintain();
  play(data, 'finished');
  play(data, 'begun', 0);
  return data;
}

function renameOver(live, bytes = strangerBytes) {
  fs.writeFileSync(`${live}.synced`, bytes);
  fs.renameSync(`${live}.synced`, live);
}

const REPLACEMENTS = {
  'renamed over': (folder) => renameOver(liveFile(folder)),
  'renamed over, with the log removed': (folder) => {
    renameOver(liveFile(folder));
    for (const end of ['-wal', '-shm']) fs.rmSync(liveFile(folder) + end);
  },
  'overwritten in place': (folder) => fs.writeFileSync(liveFile(folder), strangerBytes),
  'replaced with its folder': (folder) => {
    fs.rmSync(folder, { recursive: true });
    fs.mkdirSync(folder);
    fs.writeFileSync(liveFile(folder), strangerBytes);
  },
};

/** Starts the app on a copy of the open folder, which is in the state that killing the app would leave. */
function killed({ path }) {
  const folder = scratchFolder();
  fs.cpSync(path, folder, { recursive: true });
  return start(folder);
}

const refused = (work) => expect(work).rejects.toThrow('dataClosed');
const NOTICES = {
  'a save': async (data) => data,
  'a quit': restart,
  'a kill after a save': killed,
};

function expectQuestion(data, rows) {
  expect(data.status).toMatchObject({
    opening: 0,
    trouble: { code: 'dataBehind' },
    held: [data.status.behind.backups[0]],
  });
  expect(fs.readFileSync(liveFile(data.path)).equals(strangerBytes)).toBe(true);
  expect(withSqlite(data.status.held[0], rowsOf)).toEqual(rows);
  for (const { file } of listBackups(data.path)) examine(file);
}

describe.skipIf(process.platform === 'win32')('a database that is', () => {
  describe.each(Object.entries(REPLACEMENTS))('%s', (way, replace) => {
    test.each(Object.entries(NOTICES))('keeps the games played since, and asks after %s', async (_, notice) => {
      const first = await scene();
      replace(first.path);
      for (const seed of 'abc') play(first, seed);
      const rows = rowsOf(first.db.sqlite);
      await null;
      const data = await notice(first);
      expectQuestion(data, rows);
      await data.restore(data.status.held[0]);
      expect(rowsOf((await restart(data)).db.sqlite)).toEqual(rows);
    });

    // The quick run tries only two ways of changing the file, because the way does not affect which job notices.
    if (!sized(['renamed over', 'overwritten in place'].includes(way), true)) return;

    test.each([
      ['the look between backups', (data) => data.retryCheckpoint()],
      ['an automatic backup', (data) => data.maintain()],
      ['a quit', (data) => data.close()],
      ['a backup', (data) => refused(data.backUpTo(join(scratchFolder(), 'backup.db')))],
      ['an import', (data) => refused(data.importFiles([RECORD]))],
      ['a deletion', (data) => refused(data.deleteProfile(1))],
    ])('is noticed by %s, and the player can go on with the other', async (_, notice) => {
      const first = await scene();
      const rows = rowsOf(first.db.sqlite);
      replace(first.path);
      await notice(first);
      expect(() => first.db).toThrow('dataClosed');
      const data = await restart(first);
      expectQuestion(data, rows);
      const [held] = data.status.held;
      await data.goOn();
      expect(names(await restart(data))).toEqual(['Zed']);
      expect(withSqlite(held, rowsOf)).toEqual(rows);
    });

    test.each([
      ['copyChecked', (data) => refused(data.backUpTo(join(data.path, '../backup.db')))],
      ['backUpIfOwed', (data) => data.maintain()],
      ['importFiles', (data) => expect(data.importFiles([RECORD])).rejects.toThrow()],
      ['deleteProfile', (data) => expect(data.deleteProfile(1)).rejects.toThrow()],
    ])('just as the job %s starts is not touched by it', async (job, act) => {
      const first = await scene();
      await first.close();
      const data = new DataFolder(first.path, async (name, input) => {
        if (name === job) replace(first.path);
        return DATA_JOBS[name](input, () => {});
      });
      await data.open();
      play(data, 'since', 0);
      const rows = rowsOf(data.db.sqlite);
      await act(data);
      expectQuestion(data, rows);
      expect(filesIn(data.path, '..')).toEqual(['data']);
      await data.close();
    });
  });

  test.each([
    ['deleted', 'dataMissing', (folder) => fs.rmSync(liveFile(folder))],
    ['moved with its folder', 'dataMissing', (folder) => fs.renameSync(folder, `${folder} moved`)],
    ['emptied', 'dataDamaged', (folder) => fs.truncateSync(liveFile(folder))],
  ])('%s is offered back whole', async (_, code, harm) => {
    const first = await scene();
    const rows = rowsOf(first.db.sqlite);
    harm(first.path);
    const data = await restart(first);
    expect(data.status.trouble.code).toBe(code);
    await data.restore(data.status.held[0]);
    expect(rowsOf(data.db.sqlite)).toEqual(rows);
  });

  test('renamed over just before a kill is kept by the next start', async () => {
    const first = await scene();
    renameOver(liveFile(first.path));
    play(first, 'unnoticed');
    play(first, 'in the log', 0);
    const rows = rowsOf(first.db.sqlite);
    expectQuestion(await restart(await killed(first)), rows);
  });

  test('overwritten just before a kill is not mixed with the log, and the player is told', async () => {
    const first = await scene();
    fs.writeFileSync(liveFile(first.path), strangerBytes);
    const data = await killed(first);
    expect(data.status).toMatchObject({ trouble: { code: 'dataBehind' }, held: [] });
    await data.goOn();
    expect(names(data)).toEqual(['Zed']);
  });

  test('overwritten by its own earlier state keeps the games played since', async () => {
    const data = await scene();
    const earlier = fs.readFileSync(liveFile(data.path));
    play(data, 'later');
    const rows = rowsOf(data.db.sqlite);
    fs.writeFileSync(liveFile(data.path), earlier);
    data.retryCheckpoint();
    expect(withSqlite(data.status.held[0], rowsOf)).toEqual(rows);
  });

  test('overwritten by a backup of the same data, whose pages lie elsewhere, is not mixed with it', async () => {
    const data = await scene();
    const backup = join(scratchFolder(), 'backup.db');
    await data.backUpTo(backup);
    fs.copyFileSync(backup, liveFile(data.path));
    play(data, 'since');
    const rows = rowsOf(data.db.sqlite);
    await null;
    expect(withSqlite(data.status.held[0], rowsOf)).toEqual(rows);
  });

  test.each([
    ['without its log', (live) => fs.rmSync(`${live}-wal`)],
    ['touched', (live) => fs.utimesSync(live, 1, 1)],
    [
      'checkpointed by another program',
      (live) => withSqlite(live, (sqlite) => sqlite.pragma('wal_checkpoint(TRUNCATE)')),
    ],
    [
      'checkpointed by another program and played on',
      (live, data) => (withSqlite(live, (sqlite) => sqlite.pragma('wal_checkpoint(TRUNCATE)')), play(data, 'on', 0)),
    ],
    ['swapped for an equal copy', (live, data) => (data.db.checkpoint(), renameOver(live, fs.readFileSync(live)))],
  ])('%s loses nothing, and raises no question', async (_, change) => {
    const data = await scene();
    change(liveFile(data.path), data);
    const rows = rowsOf(data.db.sqlite);
    data.retryCheckpoint();
    expect(rowsOf((await killed(data)).db.sqlite)).toEqual(rows);
    expect(listBackups(data.path).filter(({ kind }) => kind === 'kept')).toEqual([]);
  });

  test.each([
    ['Try again', async (data) => (await data.open(), data)],
    ['a quit', async (data, unblock) => (await data.close(), unblock(), start(data.path))],
  ])('replaced when nothing can be written says so, and is kept after %s', async (way, retry) => {
    const first = await scene();
    const rows = rowsOf(first.db.sqlite);
    const unblock = () => fs.rmSync(join(first.path, 'kept'));
    fs.copyFileSync(scratchFile('kept', 'in the way'), join(first.path, 'kept'));
    renameOver(liveFile(first.path));
    await first.maintain();
    expect(first.status).toMatchObject({ opening: 0, isUnsaved: true, trouble: { code: 'notFolder' } });
    await expect(first.startAfresh()).rejects.toThrow();
    if (way === 'Try again') unblock();
    expectQuestion(await retry(first, unblock), rows);
  });
});
