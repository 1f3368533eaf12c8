import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../database/settings.ts';
import { writeValue } from '../database/stored-values.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchFile, scratchFolder } from '../testing.ts';
import { faultOf } from './faults.ts';
import { automaticBackups, listBackups, liveFile } from './paths.ts';
import { surplus } from './retention.ts';
import { filesIn, fixture, misspellColumn, names, restart, start, withSqlite } from './testing.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
afterEach(() => vi.useRealTimers());

test('a backup follows any change but a setting, and one that is owed is made at the next start', async () => {
  let data = await start();
  let [mei, live] = [];
  const newestAfter = async (change) => {
    const before = automaticBackups(data.path).at(0)?.file;
    await change();
    await data.maintain();
    return automaticBackups(data.path).at(0)?.file !== before;
  };
  expect(await newestAfter(() => changeSettings(data.db, { theme: 'dark' }))).toBe(false);
  expect(await newestAfter(() => (mei = newPlayer(data.db)))).toBe(true);
  expect(await newestAfter(() => writeValue(data.db, 'window', {}))).toBe(false);
  expect(await newestAfter(() => (live = newLiveGame(data.db, 'land', [mei, CRAB])))).toBe(true);
  expect(await newestAfter(() => playThrough(live, 1))).toBe(true);
  expect(await newestAfter(() => live.withdrawOrder(0, 'buy'))).toBe(true);
  expect(await newestAfter(() => data.restore(automaticBackups(data.path)[1].file))).toBe(true);
  expect(await newestAfter(async () => (await data.deleteProfile(mei.profileId), (data = await restart(data))))).toBe(
    true,
  );
  expect(await newestAfter(async () => (data = await restart(await restart(data))))).toBe(false);
});

test('a clock that ran a year ahead neither reorders the backups nor ages them', async () => {
  const data = await start();
  const now = Date.now();
  for (const [name, days] of Object.entries({ a: -20, b: -5, c: -1, ahead: 365, d: 0, e: 0.001, f: 0.002 })) {
    vi.setSystemTime(now + days * DAY);
    newPlayer(data.db, name);
    await data.maintain();
  }
  const profiles = [];
  for (const { file } of automaticBackups(data.path)) profiles.push((await data.examine(file)).profiles);
  expect(profiles).toEqual([7, 6, 5, 4, 3, 2, 1]);
});

/** Simulates three months of play each evening, and gives the ages in days of the backups that remain. */
function agesLeft(bytes) {
  let kept = [];
  for (let day = 0; day < 90; day++) {
    for (let minute = 0; minute <= 120; minute += 5) {
      kept.unshift({ time: day * DAY + 18 * HOUR + minute * 60_000, bytes });
      const gone = surplus(kept);
      kept = kept.filter((backup) => !gone.includes(backup));
    }
  }
  return kept.map(({ time }) => (kept[0].time - time) / DAY);
}

test('some backups stay from today, the last week and the last month, within the size', () => {
  const ages = agesLeft(1e6);
  expect(ages.length).toBeLessThanOrEqual(23);
  for (const [from, to] of [
    [0.02, 1],
    [1, 3],
    [6, 8],
    [14, 22],
    [28, 42],
  ])
    expect(ages.filter((age) => age >= from && age <= to)).not.toEqual([]);
  expect(Math.max(...ages)).toBeLessThan(42);

  const large = agesLeft(2 ** 28);
  expect(large).toHaveLength(8);
  expect(Math.max(...large)).toBeGreaterThan(7);
  expect(agesLeft(2 ** 32).map((age) => Math.round(age * 24 * 60))).toEqual([0, 5, 10]);
});

test('when backups fail, play goes on with a warning that lasts until they work', async () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, 'backups'), 'in the way');
  const data = await start(folder);
  newPlayer(data.db);
  expect(data.status).toMatchObject({ trouble: undefined, backupFault: { file: join(folder, 'backups') } });
  fs.rmSync(join(folder, 'backups'));
  await data.maintain();
  expect([data.status.backupFault, filesIn(folder, 'backups').length]).toEqual([undefined, 1]);
});

test.skipIf(process.platform === 'win32')('a restore takes effect while another program is reading', async () => {
  const data = await start();
  newPlayer(data.db, 'Old');
  const backup = join(scratchFolder(), 'backup.db');
  await data.backUpTo(backup);
  const reader = new Sqlite(liveFile(data.path)).exec('BEGIN; SELECT * FROM profiles');
  newPlayer(data.db, 'New');

  const kept = await data.restore(backup);
  newPlayer(data.db, 'Since');
  reader.close();
  expect(names(await restart(data))).toEqual(['Old', 'Since']);
  expect(await data.examine(kept)).toEqual({ profiles: 2, games: 0 });
});

const scribble = (file, bytes, at) => fs.writeFileSync(file, fs.readFileSync(file).fill(bytes, at, at + 1));

test.each([
  ['backupDamaged', (file) => fs.writeFileSync(file, 'a shopping list')],
  ['backupDamaged', (file) => withSqlite(file, (sqlite) => sqlite.pragma('application_id = 7'))],
  ['backupDamaged', (file) => scribble(file, 0xa5, 4096 * 9)],
  ['backupDamaged', misspellColumn],
  ['databaseNewer', (file) => withSqlite(file, (sqlite) => sqlite.pragma('user_version = 99'))],
  ['noFile', fs.rmSync],
])('a restore is refused as %s, and changes nothing', async (code, harm) => {
  const data = await start();
  newPlayer(data.db);
  const backup = scratchFile('backup.db', fs.readFileSync(fixture('version-1')));
  harm(backup);
  expect(faultOf(await data.restore(backup).catch((error) => error)).code).toBe(code);
  expect(names(data)).toEqual(['Mei']);
  expect(filesIn(data.path).filter((name) => /partial|kept/.test(name))).toEqual([]);
});

test('automatic backups and set-aside copies are one list, the newest first', async () => {
  const data = await start();
  const acts = [() => data.startAfresh(), () => data.restore(automaticBackups(data.path)[0].file), () => {}];
  for (const [day, act] of acts.entries()) {
    vi.setSystemTime(day * DAY + HOUR);
    newPlayer(data.db, `Day ${day}`);
    await data.maintain();
    vi.setSystemTime(day * DAY + 2 * HOUR);
    await act();
  }
  expect(listBackups(data.path).map(({ kind, reason }) => reason ?? kind)).toEqual([
    'automatic',
    'restore',
    'automatic',
    'afresh',
    'automatic',
    'backup',
  ]);
});
