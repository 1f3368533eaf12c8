import { accessSync, constants, lstatSync, mkdirSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultOf } from './faults.ts';
import { realFile } from './paths.ts';

export interface Lock {
  close(): unknown;
}

/**
 * The one lock of a folder's database. It is the system's lock on an empty file, taken through SQLite since Node has
 * none: every spelling of the path meets it, and it ends with the process.
 */
export function lockDatabase(folder: string): Lock {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  // Two folders may link to one database.
  const file = `${realFile(folder)}.lock`;
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (found && (!found.isFile() || found.size > 0)) rmSync(file, { recursive: true });
  // SQLite would open a read-only file without a word, and not lock it.
  else if (found) accessSync(file, constants.R_OK | constants.W_OK);
  const sqlite = new Sqlite(file, { timeout: 1000 });
  try {
    // Nothing is ever written, so a journal on the disk would only be litter.
    return sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    sqlite.close();
    throw faultOf(error).code === 'dataInUse' ? new Refusal('dataOpenElsewhere') : error;
  }
}
