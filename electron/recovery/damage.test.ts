import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeEach, expect, test } from 'vitest';
import { SeededRandom } from '../../engine/core/random.ts';
import { sized } from '../../engine/testing.ts';
import { history, unfinishedGames } from '../database/history.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchFolder } from '../testing.ts';
import { automaticBackups, listBackups, liveFile } from './paths.ts';
import { filesIn, folderWith, misspellColumn, names, restart, start, withSqlite } from './testing.ts';

const PAGE = 4096;
const FLIPS = sized(5, 100);
let model;
let modelFiles;
let staleLog;

/** The sample folder has a database, three backups of which the middle one is ruined, and an upgrade's copy. */
async function buildModel() {
  const data = await start(folderWith('version-1-every-kind'));
  for (const name of ['Ann', 'Bob']) {
    newPlayer(data.db, name);
    staleLog ??= fs.readFileSync(`${liveFile(data.path)}-wal`);
    await data.maintain();
  }
  await data.close();
  // Deleting games leaves free pages in the file, so that the tests can damage that kind of page too.
  withSqlite(liveFile(data.path), (sqlite) =>
    sqlite.exec(`DELETE FROM games WHERE origin = 'imported'; UPDATE edition SET changes = changes + 1`),
  );
  fs.truncateSync(automaticBackups(data.path)[1].file, 5000);
  return fs.globSync('**/*.db', { cwd: data.path }).map((name) => [name, fs.readFileSync(join(data.path, name))]);
}

// The sample folder's files are built once and reused, because building them takes longer than a test does.
beforeEach(async () => {
  model = scratchFolder();
  for (const [name, bytes] of (modelFiles ??= await buildModel())) {
    fs.mkdirSync(dirname(join(model, name)), { recursive: true });
    fs.writeFileSync(join(model, name), bytes);
  }
});

function harmed(harm) {
  const folder = scratchFolder();
  fs.cpSync(model, folder, { recursive: true });
  harm(liveFile(folder), folder);
  return folder;
}

function edit(file, change) {
  const bytes = fs.readFileSync(file);
  change(bytes);
  fs.writeFileSync(file, bytes);
}

function plays(data) {
  history(data.db, {});
  unfinishedGames(data.db);
  expect(playThrough(newLiveGame(data.db, 'casino', [newPlayer(data.db, 'New'), CRAB]), 6).revision).toBeGreaterThan(5);
}

/** Checks that the app either plays, or reports a fault and offers every sound backup. Returns the fault's code. */
async function playsOrRecovers(folder) {
  const data = await start(folder);
  const { trouble } = data.status;
  if (trouble) {
    const contents = [];
    for (const { file } of listBackups(folder)) contents.push(await data.examine(file));
    expect(contents.map((found) => found?.profiles ?? null)).toEqual([5, null, 3, 3]);
    await data.restore(listBackups(folder)[0].file);
    expect(names(data)).toContain('Bob');
  }
  plays(data);
  await data.close();
  return trouble?.code;
}

const sql = (text) => (file) => withSqlite(file, (sqlite) => sqlite.exec(text));
const replaced =
  (make, suffix = '') =>
  (file) => {
    fs.rmSync(file + suffix, { force: true });
    make(file + suffix);
  };

test.each([
  ['deleted', 'dataMissing', (file) => fs.rmSync(file)],
  [
    'changed in a game’s origin',
    'dataDamaged',
    sql("PRAGMA ignore_check_constraints = 1; UPDATE games SET origin = 'plaxed'"),
  ],
  ['deleted, with its log left', 'dataMissing', (file) => (fs.rmSync(file), fs.writeFileSync(`${file}-wal`, staleLog))],
  ['a folder', 'notPlainFile', replaced(fs.mkdirSync)],
  ['beside a folder for a log', 'notPlainFile', replaced(fs.mkdirSync, '-wal')],
  ['cut to nothing', 'dataDamaged', (file) => fs.truncateSync(file, 0)],
  ['cut inside its header', 'dataDamaged', (file) => fs.truncateSync(file, 50)],
  ['cut in half', 'dataDamaged', (file) => fs.truncateSync(file, 25 * PAGE)],
  ['a shopping list', 'dataDamaged', (file) => fs.writeFileSync(file, 'milk, eggs')],
  ['without a table', 'dataDamaged', sql('DROP TABLE ledger')],
  ['of version 0', 'dataDamaged', sql('PRAGMA user_version = 0')],
  ['of version 1 by its header alone', 'dataDamaged', sql('PRAGMA user_version = 1')],
  ['of version 99', 'databaseNewer', sql('PRAGMA user_version = 99')],
  ['of an unknown schema format', 'dataDamaged', (file) => edit(file, (bytes) => (bytes[47] = 9))],
  ['misspelt in a column', 'dataDamaged', misspellColumn],
  [
    'beside junk for side files',
    undefined,
    (file) => ['-wal', '-shm', '-journal'].forEach((end) => fs.writeFileSync(file + end, 'junk'.repeat(3000))),
  ],
  ...(process.platform === 'win32'
    ? []
    : [
        ['a dead link', 'dataMissing', replaced((file) => fs.symlinkSync('nowhere', file))],
        ['a pipe', 'notPlainFile', replaced((file) => execFileSync('mkfifo', [file]))],
      ]),
])('a database that is %s gives %s', async (_, cause, harm) => {
  expect(await playsOrRecovers(harmed(harm))).toBe(cause);
});

test('a stale log, laid over newer data, is survived', async () => {
  await playsOrRecovers(harmed((file) => fs.writeFileSync(`${file}-wal`, staleLog)));
});

function pagesByKind(file) {
  const used = withSqlite(file, (sqlite) =>
    sqlite
      .prepare(
        `SELECT pageno, coalesce(type, 'schema') || ' ' || pagetype AS kind FROM dbstat LEFT JOIN sqlite_schema USING (name)`,
      )
      .all(),
  );
  // SQLite reads only one free page, the one that lists the others. The file's header gives its number at byte 32.
  const special = { 1: 'first', [fs.readFileSync(file).readUInt32BE(32)]: 'free list' };
  const kindOf = (page) => special[page] ?? used.find(({ pageno }) => pageno === page)?.kind ?? 'free';
  return Object.groupBy(
    Array.from({ length: fs.statSync(file).size / PAGE }, (_, index) => index + 1),
    kindOf,
  );
}

test.each(['first', 'schema leaf', 'table internal', 'table leaf', 'index leaf', 'free list', 'free'])(
  'bits flipped in a page of the kind "%s"',
  async (kind) => {
    const pages = pagesByKind(liveFile(model))[kind];
    const draw = new SeededRandom(`flips in ${kind}`).draws('dice');
    const causes = [];
    for (let flip = 0; flip < FLIPS; flip++) {
      // Two flips in three aim at a page's ends, because a page fills from both ends and its middle is often empty.
      const offset = [draw(kind === 'first' ? 112 : 12), PAGE - 1 - draw(30), draw(PAGE)][flip % 3];
      const at = (pages[draw(pages.length)] - 1) * PAGE + offset;
      causes.push(await playsOrRecovers(harmed((file) => edit(file, (bytes) => (bytes[at] ^= 1 << draw(8))))));
    }
    expect(causes.includes('dataDamaged')).toBe(kind !== 'free');
  },
  FLIPS * 5000,
);

test('damage in an index stops play, reaches no backup, and is kept as it was', async () => {
  const folder = harmed((file) => {
    const root = withSqlite(file, (sqlite) =>
      sqlite.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_last_play'`).pluck().get(),
    );
    edit(file, (bytes) => (bytes[root * PAGE - 3] ^= 1));
    expect(withSqlite(file, (sqlite) => sqlite.pragma('quick_check', { simple: true }))).toBe('ok');
  });
  const damaged = fs.readFileSync(liveFile(folder));
  // The player quits without choosing a way to recover, and must be asked again at the next start.
  const data = await restart(await start(folder));
  expect(data.status.trouble.code).toBe('dataDamaged');
  expect(filesIn(folder, 'backups')).toEqual(filesIn(model, 'backups'));

  expect(fs.readFileSync(await data.startAfresh()).equals(damaged)).toBe(true);
  expect(names(await restart(data))).toEqual([]);
  const lastBackup = listBackups(folder).find(({ file }) => file.includes('last-backup'));
  expect(fs.readFileSync(lastBackup.file).equals(fs.readFileSync(automaticBackups(folder)[0].file))).toBe(true);
});

test('another program that is writing is named as the cause, until it stops', async () => {
  const other = new Sqlite(liveFile(model)).exec('BEGIN IMMEDIATE');
  const data = await start(model);
  expect(data.status.trouble.code).toBe('dataInUse');
  other.close();
  await data.open();
  plays(data);
});

test.each([
  ['before anything was in it', ''],
  ['on its way into WAL mode', 'version-1'],
])('a first start that was killed with a hot journal, %s, is a normal start', async (_, name) => {
  const [source, folder] = [name ? folderWith(name) : scratchFolder(), scratchFolder()];
  withSqlite(liveFile(source), (sqlite) => {
    // A small cache makes SQLite write to the file before the commit.
    sqlite.exec('PRAGMA cache_size = 1; BEGIN; CREATE TABLE half (done); INSERT INTO half VALUES (zeroblob(500000))');
    fs.cpSync(source, folder, { recursive: true });
  });
  expect(filesIn(folder)).toContain('hook-and-dice.db-journal');
  plays(await start(folder));
});

test('what a kill left half-made is cleared', async () => {
  const drafts = [
    'hook-and-dice.db.restoring',
    'hook-and-dice.db.partial-wal',
    'backups/a.db.partial',
    'kept/b.db.partial',
  ];
  for (const draft of drafts) fs.writeFileSync(join(model, draft), 'half');
  await start(model);
  expect(drafts.filter((draft) => fs.existsSync(join(model, draft)))).toEqual([]);
});
