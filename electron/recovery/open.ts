import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { Database, reading } from '../database/database.ts';
import { versionOf } from '../database/migrations.ts';
import { renameWithRetry } from '../files/rename.ts';
import { draftPath } from '../files/write.ts';
import { checkSchema } from './integrity.ts';
import { checkPlainFiles, filesOf, listBackups, liveFile, realFile } from './paths.ts';

/** A name for the next live file to be built under, clear of whatever a kill left there. */
export function freshDraft(folder: string): string {
  const draft = draftPath(realFile(folder));
  for (const file of filesOf(draft)) rmSync(file, { recursive: true });
  return draft;
}

/** Runs `body` on a writable connection, since only that kind can roll back a journal. */
function probe<T>(file: string, body: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { fileMustExist: true, timeout: 1000 });
  try {
    return body(sqlite);
  } finally {
    sqlite.close();
  }
}

/** A database whose first transaction was cut short rolls back to nothing, and then never was. */
function rollBack(file: string): void {
  if (!existsSync(`${file}-journal`)) return;
  probe(file, versionOf);
  if (statSync(file).size === 0) for (const part of filesOf(file)) rmSync(part);
}

/**
 * Makes the live file on a first start, and otherwise refuses it unless it can be read and written. Nothing here
 * takes longer for a large file. `look` gets the file once it is known to be ours, and may refuse it too.
 */
export function inspectLive<T>(folder: string, look: (sqlite: Sqlite.Database) => T): T {
  const file = realFile(folder);
  if (existsSync(file)) {
    checkPlainFiles(file);
    // SQLite would open such a file without a word, and fail at the first step.
    for (const part of filesOf(file)) accessSync(part, constants.R_OK | constants.W_OK);
    rollBack(file);
  }
  if (!existsSync(file)) {
    // A dead link is among the files that show that there was data once.
    if (filesOf(liveFile(folder)).length > 0 || listBackups(folder).length > 0) throw new Refusal('dataMissing');
    const draft = freshDraft(folder);
    new Database(draft).close();
    renameWithRetry(draft, file);
  }
  // SQLite would take this for a new database, and delete the log beside it.
  if (statSync(file).size === 0) throw new Refusal('dataDamaged');
  // Read-only, since a connection that may write folds the log into the file as it closes, even a stale log.
  const seen = reading(file, (sqlite) => {
    checkSchema(sqlite);
    // Version 1 put an empty database in a damaged one's place, with this note until the player had answered.
    if (sqlite.prepare(`SELECT 1 FROM settings WHERE name = 'damage' AND value <> 'null'`).get())
      throw new Refusal('dataDamaged');
    return look(sqlite);
  });
  probe(file, (sqlite) => sqlite.exec('BEGIN IMMEDIATE; ROLLBACK'));
  return seen;
}
