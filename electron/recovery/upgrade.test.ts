import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../engine/records/record.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { MIGRATIONS } from '../database/migrations.ts';
import { getProfile, listProfiles, updateProfile } from '../database/profiles.ts';
import { readSettings } from '../database/settings.ts';
import { profileStatistics } from '../database/statistics.ts';
import { importRecord } from '../play/import.ts';
import { undo } from '../play/practice.ts';
import { loadLedger, playThrough, reopen, scratchFile } from '../testing.ts';
import { liveFile } from './paths.ts';
import { filesIn, fixture, folderWith, start, withSqlite } from './testing.ts';

test.each(MIGRATIONS.map((_, index) => index + 1))('a database of version %i opens whole', async (version) => {
  const { db } = await start(folderWith(`version-${version}`));
  expect(listProfiles(db)).toEqual([{ id: 1, name: '陳小明', gender: 'female', colour: 'teal' }]);
  expect(readSettings(db).theme).toBe('dark');
  expect(profileStatistics(db, 1).map(({ game, played }) => `${game} ${played}`)).toEqual([
    'casino 1',
    'hook 1',
    'land 0',
  ]);
  expect(loadLedger(db, 2, 0).at(-1).balance).toBe(replay(loadGame(db, 2).record).scores()[0]);
  expect(playThrough(reopen(db, 3)).next).toBe('end');
});

const EVERY_KIND = 'version-1-every-kind';

test('every row of version 1 survives, the old file is kept, and every unfinished game plays on', async () => {
  const { db, path } = await start(folderWith(EVERY_KIND));
  const [kept] = filesIn(path, 'kept');
  expect(readFileSync(join(path, 'kept', kept)).equals(readFileSync(fixture(EVERY_KIND)))).toBe(true);
  withSqlite(scratchFile('old.db', readFileSync(fixture(EVERY_KIND))), (old) => {
    const rows = (table) => [db.all(`SELECT * FROM ${table}`), old.prepare(`SELECT * FROM ${table}`).all()];
    const changed = {
      games: ['coached'],
      accounts: ['identity'],
      results: ['reviewed', 'accuracy'],
      totals: ['fastest_win', 'best_score'],
    };
    for (const table of [
      'settings',
      'profiles',
      'games',
      'accounts',
      'steps',
      'ledger',
      'results',
      'totals',
      'faces',
    ]) {
      const [now, before] = rows(table);
      const unchanged = (row) => Object.entries(row).filter(([column]) => !changed[table]?.includes(column));
      expect(now).toMatchObject(before.map((row) => Object.fromEntries(unchanged(row))));
    }
  });

  const games = db.all('SELECT id FROM games').map(({ id }) => loadGame(db, id));
  for (const { id, record, status } of games)
    if (status === 'finished') expect(gameSummary(db, id).rounds).toBe(replay(record).round);
  const open = games.filter(({ status, origin }) => status === 'unfinished' && origin !== 'imported');
  expect([games.length, new Set(open.map(({ record }) => record.game)).size]).toEqual([18, 3]);
  for (const { id } of open) expect(playThrough(reopen(db, id)).next).toBe('end');
});

test('records are recounted from games played out, and a deleted profile becomes a guest', async () => {
  const { db } = await start(folderWith(EVERY_KIND));
  const standard = (profileId, game) =>
    profileStatistics(db, profileId).find((entry) => entry.game === game && entry.rules === '{}');
  expect(standard(1, 'land')).toMatchObject({
    won: 2,
    fastestWin: 143,
    bestScore: replay(loadGame(db, 3).record).scores()[0],
  });
  expect(standard(2, 'casino')).toMatchObject({ won: 1, fastestWin: null, bestScore: null });
  expect(standard(1, 'casino').rivalries.map(({ opponent }) => opponent)).toEqual(['computer:crab', 'guest']);
});

test('what people chose in version 1 counts as chosen by hand', async () => {
  const { db } = await start(folderWith(EVERY_KIND));
  const { record, seats } = loadGame(db, 4);
  let last;
  replay(record, {
    beforeStep: (_, { prompt, stepCount }) => prompt.question && !seats[prompt.seat].computer && (last = stepCount),
  });
  const { choosers } = loadGame(db, undo(db, 4));
  expect([choosers.length, new Set(choosers)]).toEqual([last, new Set(['person', 'computer', null])]);
});

test('an import from version 1 is known again, and a name from then can stay', async () => {
  const { db } = await start(folderWith(EVERY_KIND));
  for (const id of [16, 17]) expect(importRecord(db, loadGame(db, id).record)).toEqual({ id, isNew: false });
  updateProfile(db, 4, { name: 'Mei\u200b', gender: null, colour: 'rose' });
  expect(getProfile(db, 4).colour).toBe('rose');
});

test('an offer of a backup that version 1 left unanswered still stands', async () => {
  const folder = folderWith('version-1');
  withSqlite(liveFile(folder), (sqlite) => sqlite.exec(`INSERT INTO settings VALUES ('damage', '{"keptAs":"x"}')`));
  expect((await start(folder)).status.trouble.code).toBe('dataDamaged');
});
