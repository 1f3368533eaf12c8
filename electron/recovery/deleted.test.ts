// These tests check that deleted data is in no file written afterwards, and that its disk space is given back.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { writeRecord } from '../../engine/records/record.ts';
import { saveDrills } from '../database/drills.ts';
import { discardGame } from '../database/games.ts';
import { loadGame } from '../database/load-game.ts';
import { updateProfile } from '../database/profiles.ts';
import { importRecord } from '../play/import.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchFolder } from '../testing.ts';
import { automaticBackups, filesOf, liveFile } from './paths.ts';
import { start, withSqlite } from './testing.ts';

const sizeOf = (data) => filesOf(liveFile(data.path)).reduce((sum, file) => sum + statSync(file).size, 0);
const holding = (files, text) => files.filter((file) => readFileSync(file).includes(text));

async function laterFiles(data) {
  const backup = join(scratchFolder(), 'backup.db');
  await data.backUpTo(backup);
  await data.maintain();
  return [backup, automaticBackups(data.path)[0].file, ...filesOf(liveFile(data.path))];
}

function importGames(db, count) {
  const recordOf = (seed) => ({
    ...playBotGame('land', ['steady', 'greedy'], `${seed}`).record,
    players: ['Quentin', 'B'],
  });
  return Array.from({ length: count }, (_, seed) => importRecord(db, recordOf(seed)).id);
}

test('a deleted profile is in no later file under any of its names, not even in a game that stays', async () => {
  const data = await start();
  const [zoe, gone] = [newPlayer(data.db, 'Zoë'), newPlayer(data.db, 'Quentin')];
  const empty = (data.db.checkpoint(), sizeOf(data));
  const shared = newLiveGame(data.db, 'casino', [zoe, gone, { kind: 'guest', name: '访客' }]);
  playThrough(shared, 5);
  const finished = newLiveGame(data.db, 'hook', [zoe, gone]);
  playThrough(finished);
  const drill = { drillKey: 'a', step: 0, habit: 'h', loss: 1 };
  saveDrills(data.db, { profileId: zoe.profileId, game: 'hook' }, finished.id, loadGame(data.db, finished.id).record, [
    drill,
  ]);
  updateProfile(data.db, gone.profileId, { name: 'Quentin II', gender: 'male', colour: 'rose' });
  for (const seed of 'abc') playThrough(newLiveGame(data.db, 'land', [gone, CRAB], seed));
  expect(sizeOf(data)).toBeGreaterThan(empty + 100_000);

  data.guestName = () => '访客';
  await data.deleteProfile(gone.profileId);
  expect(sizeOf(data)).toBeLessThan(empty + 50_000);
  expect(holding(await laterFiles(data), 'Quentin')).toEqual([]);
  expect(JSON.parse(writeRecord(loadGame(data.db, shared.id).record)).players).toEqual(['Zoë', '访客 2', '访客']);
});

test('discarded games are in no later file, and their room comes back', async () => {
  const data = await start();
  newPlayer(data.db);
  const empty = (data.db.checkpoint(), sizeOf(data));
  const ids = importGames(data.db, 4);
  expect(sizeOf(data)).toBeGreaterThan(empty + 100_000);
  for (const id of ids) discardGame(data.db, id);
  expect(holding(await laterFiles(data), 'Quentin')).toEqual([]);
  expect(sizeOf(data)).toBeLessThanOrEqual(empty);
});

test('the room of a single discarded game comes back at the quit', async () => {
  const data = await start();
  discardGame(data.db, importGames(data.db, 2)[0]);
  await data.close();
  expect(withSqlite(liveFile(data.path), (sqlite) => sqlite.pragma('freelist_count', { simple: true }))).toBe(0);
});

test('what an earlier version deleted and left in the file reaches no backup', async () => {
  const first = await start();
  importGames(first.db, 1);
  await first.close();
  withSqlite(liveFile(first.path), (sqlite) => sqlite.exec('DELETE FROM games'));
  expect(holding([liveFile(first.path)], 'Quentin')).toHaveLength(1);
  expect(holding((await laterFiles(await start(first.path))).slice(0, 2), 'Quentin')).toEqual([]);
});
