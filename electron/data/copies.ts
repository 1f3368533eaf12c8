// Making and examining whole copies of a database. All of it is long work, for the chores' process.
import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { buildWhole } from '../files/write.ts';
import type { Backup, BackupContents, Progress } from '../models/data.ts';
import { Database, editionOf, reading } from '../storage/database.ts';
import { faultOf } from './faults.ts';
import { automaticBackups, backupFolder, checkPlainFiles, liveFile, newKeptFile, nextBackupFile } from './layout.ts';
import { surplus } from './retention.ts';
import { checkOutline, checkWhole } from './soundness.ts';

export type Report = (progress: Progress) => void;

export function examine(file: string): BackupContents {
  checkPlainFiles(file);
  return reading(file, (sqlite) => {
    checkWhole(sqlite);
    const count = (table: string): number => Number(sqlite.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
    return { profiles: count('profiles'), games: count('games') };
  });
}

/** The source as it stands now, in a new file that is then checked. Play can go on meanwhile. */
async function copySound(source: string, target: string, report: Report): Promise<void> {
  checkPlainFiles(source);
  const sqlite = new Sqlite(source, { readonly: true, timeout: 1000 });
  try {
    // Without a transaction held open, every step of a game would start the copy again.
    sqlite.exec('BEGIN');
    checkOutline(sqlite);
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
    checkWhole(copy);
    // Out of WAL mode, it is one file wherever it is opened.
    copy.pragma('journal_mode = DELETE');
  } finally {
    copy.close();
  }
}

export function backUp({ source, file }: { source: string; file: string }, report: Report): Promise<void> {
  return buildWhole(file, (draft) => copySound(source, draft, report));
}

/** A checked copy in today's format, ready to become the live file. */
export async function prepare({ source, draft }: { source: string; draft: string }, report: Report): Promise<void> {
  await copySound(source, draft, report);
  report({ stage: 'working' });
  new Database(draft).close();
}

function isCurrent({ file }: Backup, edition: string): boolean {
  try {
    checkPlainFiles(file);
    return reading(file, editionOf) === edition;
  } catch {
    return false;
  }
}

/** Whether one is owed follows from the files alone, so one that a quit cut short is made at the next start. */
export async function backUpIfOwed(folder: string, report: Report): Promise<void> {
  mkdirSync(backupFolder(folder), { recursive: true });
  const source = liveFile(folder);
  const edition = reading(source, editionOf);
  const newest = automaticBackups(folder).at(0);
  if (edition === undefined || (newest && isCurrent(newest, edition))) return;
  await backUp({ source, file: nextBackupFile(folder, Date.now()) }, report);
  const sized = automaticBackups(folder).map((backup) => ({ ...backup, bytes: statSync(backup.file).size }));
  for (const { file } of surplus(sized)) rmSync(file);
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

/** An empty database. The backups that it will make would in time push out the best of the old data, so that is kept. */
export async function prepareEmpty({ folder, draft }: { folder: string; draft: string }): Promise<void> {
  const best = automaticBackups(folder).find(isSound);
  if (best) await buildWhole(newKeptFile(folder, 'last-backup'), (copy) => copyFileSync(best.file, copy));
  new Database(draft).close();
}
