// Making and checking a whole copy of a database is slow, so it is done in the data jobs' process.
import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Backup, BackupContents, JobProgress } from '../contract/index.ts';
import { Database, changeStampOf, reading } from '../database/database.ts';
import { changeSettings } from '../database/settings.ts';
import { buildWhole } from '../files/write.ts';
import { faultOf } from './faults.ts';
import { checkSchema, checkIntegrity } from './integrity.ts';
import { backupsAheadOf, baselineOf, setBaseline } from './older-than-backup.ts';
import { automaticBackups, backupFolder, checkPlainFiles, keptFile, liveFile, nextBackupFile } from './paths.ts';
import type { Appearance } from './preferences.ts';
import { surplus } from './retention.ts';

export type Report = (progress: JobProgress) => void;

export function examine(file: string): BackupContents {
  checkPlainFiles(file);
  return reading(file, (sqlite) => {
    checkIntegrity(sqlite);
    const count = (table: string): number => Number(sqlite.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
    return { profiles: count('profiles'), games: count('games') };
  });
}

/** Play can go on while the copy is made. */
export async function copyChecked(source: string, target: string, report: Report): Promise<void> {
  checkPlainFiles(source);
  const sqlite = new Sqlite(source, { readonly: true, timeout: 1000 });
  try {
    // A read transaction is held open, because otherwise every move that is saved would restart the copy.
    sqlite.exec('BEGIN');
    checkSchema(sqlite);
    await sqlite.backup(target, {
      progress({ totalPages, remainingPages }) {
        report({ stage: 'copying', share: 1 - remainingPages / totalPages });
        return Math.ceil(totalPages / 50);
      },
    });
  } finally {
    sqlite.close();
  }
  report({ stage: 'checking' });
  const copy = new Sqlite(target);
  try {
    checkIntegrity(copy);
    // The copy leaves WAL mode, so that it stays a single file wherever it is opened.
    copy.pragma('journal_mode = DELETE');
    // VACUUM removes the free space and the traces of deleted data, which were copied with the pages.
    copy.exec('VACUUM');
  } finally {
    copy.close();
  }
}

/** Builds the next live database at `draft`, in the current format, from a checked copy of `source` or else empty. */
export async function prepare(
  { folder, source, draft, appearance }: { folder: string; source?: string; draft: string; appearance?: Appearance },
  report: Report,
): Promise<void> {
  if (source) await copyChecked(source, draft, report);
  report({ stage: 'working' });
  const db = new Database(draft);
  try {
    setBaseline(db, folder);
    changeSettings(db, appearance ?? {});
    // The log is folded into the file now, because only the file is moved, and closing would not report a failure.
    db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.close();
  }
}

function isCurrent({ file }: Backup, stamp: string): boolean {
  try {
    checkPlainFiles(file);
    return reading(file, changeStampOf) === stamp;
  } catch {
    return false;
  }
}

// Makes a backup if the data has changed since the newest one, and returns its path. Only the files are compared, so a
// backup that quitting cut short is made at the next start.
export async function backUpIfOwed(folder: string, report: Report): Promise<string | undefined> {
  mkdirSync(backupFolder(folder), { recursive: true });
  const source = liveFile(folder);
  const { stamp, baseline } = reading(source, (sqlite) => {
    // Data that has gone back to an older state is not backed up, since that would push out more complete backups.
    if (backupsAheadOf(sqlite, folder).length > 0) throw new Refusal('dataBehind');
    return { stamp: changeStampOf(sqlite), baseline: baselineOf(sqlite) };
  });
  const newest = automaticBackups(folder).at(0);
  if (stamp === undefined || (newest && isCurrent(newest, stamp))) return undefined;
  const made = nextBackupFile(folder, baseline, Date.now());
  await buildWhole(made, (draft) => copyChecked(source, draft, report));
  const sized = automaticBackups(folder).map((backup) => ({ ...backup, bytes: statSync(backup.file).size }));
  for (const { file } of surplus(sized)) rmSync(file);
  return made;
}

function isSound({ file }: Backup): boolean {
  try {
    examine(file);
    return true;
  } catch (error) {
    if (faultOf(error).code === 'unexpected') throw error;
    return false;
  }
}

/** The most complete backups of the data being left are copied to `kept/`, before new backups push them out. */
export async function keepBackups({ folder, ahead }: { folder: string; ahead: string[] }): Promise<void> {
  const keep = ({ file, time }: Backup, reason: string): Promise<void> =>
    buildWhole(keptFile(folder, reason, time), (copy) => copyFileSync(file, copy));
  let left = automaticBackups(folder).filter(({ file }) => ahead.includes(file));
  let hasSound = false;
  for (let next; (next = left.shift());) {
    await keep(next, 'newer-backup');
    if (!isSound(next)) continue;
    hasSound = true;
    // Only the backups that hold something which this one lacks still need keeping. The rest are earlier states of it.
    const beyond = reading(next.file, (sqlite) => backupsAheadOf(sqlite, folder));
    left = left.filter(({ file }) => beyond.some((backup) => backup.file === file));
  }
  const last = hasSound ? undefined : automaticBackups(folder).find(isSound);
  if (last) await keep(last, 'last-backup');
}
