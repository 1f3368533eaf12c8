import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { Database, reading } from '../database/database.ts';
import { versionOf } from '../database/migrations.ts';
import { renameWithRetry } from '../files/rename.ts';
import { draftPath } from '../files/write.ts';
import { checkSchema } from './integrity.ts';
import { checkPlainFiles, filesOf, listBackups, liveFile, realFile } from './paths.ts';

/** Gives the path at which to build the next live file, after deleting anything that a killed app left there. */
export function freshDraft(folder: string): string {
  const draft = draftPath(realFile(folder));
  for (const file of filesOf(draft)) rmSync(file, { recursive: true });
  return draft;
}

/** Runs `body` on a writable connection, because a read-only one cannot roll back a journal. */
function probe<T>(file: string, body: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { fileMustExist: true, timeout: 1000 });
  try {
    return body(sqlite);
  } finally {
    sqlite.close();
  }
}

/** If the rollback leaves the file empty, the database was never completed, and is deleted. */
function rollBack(file: string): void {
  if (!existsSync(`${file}-journal`)) return;
  probe(file, versionOf);
  if (statSync(file).size === 0) for (const part of filesOf(file)) rmSync(part);
}

// Creates the live file on a first start, and otherwise refuses it unless it can be read and written. The checks are
// quick even for a large file. `look` is called once the file's schema has passed, and may refuse the file too.
export function inspectLive<T>(folder: string, look: (sqlite: Sqlite.Database) => T): T {
  const file = realFile(folder);
  if (existsSync(file)) {
    checkPlainFiles(file);
    // Access is checked now, because SQLite would silently open a read-only file and fail only at the first move.
    for (const part of filesOf(file)) accessSync(part, constants.R_OK | constants.W_OK);
    rollBack(file);
  }
  if (!existsSync(file)) {
    // A leftover log, a dead link or a backup shows that there was data, so an empty database must not replace it.
    if (filesOf(liveFile(folder)).length > 0 || listBackups(folder).length > 0) throw new Refusal('dataMissing');
    const draft = freshDraft(folder);
    new Database(draft).close();
    renameWithRetry(draft, file);
  }
  // An empty file is refused, because SQLite would take it for a new database and delete the log beside it.
  if (statSync(file).size === 0) throw new Refusal('dataDamaged');
  // The check is read-only, because a writable connection folds even a stale log into the file on closing.
  const seen = reading(file, (sqlite) => {
    checkSchema(sqlite);
    // Version 1 replaced a damaged database with an empty one, and set `damage` until the player chose what to do.
    if (sqlite.prepare(`SELECT 1 FROM settings WHERE name = 'damage' AND value <> 'null'`).get())
      throw new Refusal('dataDamaged');
    return look(sqlite);
  });
  probe(file, (sqlite) => sqlite.exec('BEGIN IMMEDIATE; ROLLBACK'));
  return seen;
}
