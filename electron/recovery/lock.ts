import { accessSync, constants, lstatSync, mkdirSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultOf } from './faults.ts';
import { realFile } from './paths.ts';

export interface Lock {
  close(): unknown;
}

// Keeps other processes from opening the folder's database. The lock is the system's lock on an empty file, so it holds
// however the path is spelt and ends with the process. SQLite takes it, because Node has no file locks.
export function lockDatabase(folder: string): Lock {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  // The lock file is beside the real database, because two folders may have links to one database.
  const file = `${realFile(folder)}.lock`;
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (found && (!found.isFile() || found.size > 0)) rmSync(file, { recursive: true });
  // Write access is checked because SQLite would silently open a read-only file without locking it.
  else if (found) accessSync(file, constants.R_OK | constants.W_OK);
  const sqlite = new Sqlite(file, { timeout: 1000 });
  try {
    // The journal is kept in memory, so that the lock leaves no extra file in the folder.
    return sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    sqlite.close();
    throw faultOf(error).code === 'dataInUse' ? new Refusal('dataOpenElsewhere') : error;
  }
}
