// In these tests the live file is a symbolic link to a file elsewhere, which is how people keep it in a synced folder.
import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newPlayer, scratchFolder } from '../testing.ts';
import { examine } from './backups.ts';
import { listBackups, liveFile } from './paths.ts';
import { filesIn, fixture, names, start, withSqlite } from './testing.ts';

function linked() {
  const [folder, real] = [scratchFolder(), join(scratchFolder(), 'games.db')];
  fs.copyFileSync(fixture('version-1'), real);
  fs.symlinkSync(relative(folder, real), liveFile(folder));
  return { folder, real };
}

describe.skipIf(process.platform === 'win32')('a linked database', () => {
  test.each([
    ['an upgrade', () => {}, ['New', '陳小明']],
    ['a restore', (data) => data.restore(fixture('version-3')), ['New', '陳小明']],
    ['a fresh start', (data) => data.startAfresh(), ['New']],
  ])('is still the one that is written after %s', async (_, act, expected) => {
    const { folder, real } = linked();
    const data = await start(folder);
    await act(data);
    newPlayer(data.db, 'New');
    await data.close();
    expect(fs.realpathSync(liveFile(folder))).toBe(fs.realpathSync(real));
    expect(withSqlite(real, (db) => db.prepare('SELECT name FROM profiles ORDER BY 1').pluck().all())).toEqual(
      expected,
    );
    expect(filesIn(real, '..')).toEqual(['games.db', 'games.db.lock']);
    const kept = listBackups(folder).filter(({ kind }) => kind === 'kept');
    expect(kept.filter(({ file }) => fs.lstatSync(file).isFile() && examine(file).profiles === 1)).toEqual(kept);
    expect(kept.at(-1).reason).toBe('upgrade');
  });

  test('that has gone is restored to where it was', async () => {
    const { folder, real } = linked();
    fs.rmSync(real);
    const data = await start(folder);
    expect(data.status.trouble.code).toBe('dataMissing');
    await data.restore(fixture('version-3'));
    expect([names(data), fs.realpathSync(liveFile(folder))]).toEqual([['陳小明'], fs.realpathSync(real)]);
  });

  test('that is replaced while it is open is noticed', async () => {
    const { folder, real } = linked();
    const data = await start(folder);
    newPlayer(data.db, 'New');
    fs.copyFileSync(fixture('version-3'), `${real}.synced`);
    fs.renameSync(`${real}.synced`, real);
    await data.maintain();
    await data.restore(data.status.held[0]);
    expect([names(data), fs.realpathSync(liveFile(folder))]).toEqual([['New', '陳小明'], fs.realpathSync(real)]);
  });
});
