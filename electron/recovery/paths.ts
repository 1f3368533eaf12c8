// The names of the files in the data folder.
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Backup, KeptReason } from '../contract/index.ts';
import { draftPath, moveFile } from '../files/write.ts';

export const liveFile = (folder: string): string => join(folder, 'hook-and-dice.db');
export const backupFolder = (folder: string): string => join(folder, 'backups');
export const keptFolder = (folder: string): string => join(folder, 'kept');

/**
 * Where the live file really is. If it is a symbolic link, the file that it points to is the one to replace, and
 * SQLite keeps the log beside that. A dead link is followed too, as long as the folder that it names is there.
 */
export function realFile(folder: string): string {
  const live = liveFile(folder);
  if (!lstatSync(live, { throwIfNoEntry: false })?.isSymbolicLink()) return live;
  if (existsSync(live)) return realpathSync(live);
  const target = resolve(realpathSync(folder), readlinkSync(live));
  return existsSync(dirname(target)) ? target : live;
}

const SUFFIXES = ['', '-wal', '-shm', '-journal'];

/** Those that are there of a database and the files that SQLite keeps beside it, the database first. */
export function filesOf(database: string): string[] {
  return SUFFIXES.map((suffix) => database + suffix).filter((file) => lstatSync(file, { throwIfNoEntry: false }));
}

/** SQLite would wait for ever on a pipe. */
export function checkPlainFiles(database: string): void {
  const odd = [database, ...filesOf(database)].find((file) => !statSync(file).isFile());
  if (odd) throw new Refusal('notPlainFile', {}, odd);
  accessSync(database, constants.R_OK);
}

/** Legal in a file's name on every system. */
const stampOf = (time: number): string => new Date(time).toISOString().replaceAll(':', '-');
const STAMP = /(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/;

export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    // A folder that cannot be read offers nothing. Writing to it will name the cause.
    return [];
  }
}

function databasesIn(folder: string, kind: Backup['kind']): Backup[] {
  return pathsIn(folder)
    .filter((file) => /\.db$/i.test(file) && existsSync(file))
    .map((file) => {
      // Copying a folder changes its files' times, but not their names.
      const named = Date.parse(STAMP.exec(file)?.slice(1).join(':') ?? '');
      return { file, kind, time: named || statSync(file).mtimeMs };
    });
}

/** Version 1 did not number its backups, so they come before all others. */
export function numberOf({ file }: Backup): number {
  return Number(/^automatic-(\d{6,})-/.exec(basename(file))?.[1] ?? 0);
}

function newestFirst(backups: Backup[]): Backup[] {
  return backups.sort((a, b) => numberOf(b) - numberOf(a) || b.time - a.time);
}

/** The app's own, the newest first. Anything else that was put in their folder is offered, but never deleted. */
export function automaticBackups(folder: string): Backup[] {
  const all = databasesIn(backupFolder(folder), 'automatic');
  return newestFirst(all.filter(({ file }) => basename(file).startsWith('automatic-') && STAMP.test(file)));
}

export function highestBackupNumber(folder: string): number {
  return Math.max(0, ...automaticBackups(folder).map(numberOf));
}

/** Its number is above the data's baseline even if the folder has been emptied. */
export function nextBackupFile(folder: string, baseline: number, now: number): string {
  const number = Math.max(baseline, highestBackupNumber(folder)) + 1;
  return join(backupFolder(folder), `automatic-${String(number).padStart(6, '0')}-${stampOf(now)}.db`);
}

/** How the name of each kind of copy in `kept/` begins. */
const KEPT_REASONS: [RegExp, KeptReason][] = [
  [/^held-/, 'held'],
  [/^before-restore-/, 'restore'],
  [/^before-fresh-start-/, 'afresh'],
  [/^version-/, 'upgrade'],
  [/^(newer|last)-backup-/, 'backup'],
];

/** Everything that a restore could come from, sound or not, the newest first. */
export function listBackups(folder: string): Backup[] {
  const kept = databasesIn(keptFolder(folder), 'kept').map((backup) => ({
    ...backup,
    reason: KEPT_REASONS.find(([start]) => start.test(basename(backup.file)))?.[1] ?? 'other',
  }));
  return [...newestFirst(databasesIn(backupFolder(folder), 'automatic')), ...kept].sort((a, b) => b.time - a.time);
}

/** When the player last restored a backup or started afresh, by what that left in `kept/`. Zero if never. */
export function lastReplacedAt(folder: string): number {
  const traces = databasesIn(keptFolder(folder), 'kept').filter(({ file }) =>
    /^(before-|damaged-|last-backup-)/.test(basename(file)),
  );
  return Math.max(0, ...traces.map(({ time }) => time));
}

export function keptFile(folder: string, reason: string, time = Date.now()): string {
  mkdirSync(keptFolder(folder), { recursive: true });
  return join(keptFolder(folder), `${reason}-${stampOf(time)}.db`);
}

/**
 * Moves the live database to `kept/`, and says where to. Its log goes after it: a database that was left without
 * its log would open as if sound, whereas a missing one brings up the backups.
 */
export function setAside(folder: string, reason: string): string | undefined {
  const live = realFile(folder);
  const files = filesOf(live);
  if (files.length === 0) return undefined;
  const kept = keptFile(folder, reason);
  for (const file of files) moveFile(file, kept + file.slice(live.length));
  return files[0] === live ? kept : undefined;
}

/** What a kill left half-made. */
export async function clearDrafts(folder: string): Promise<void> {
  const paths = [folder, backupFolder(folder), keptFolder(folder)].flatMap(pathsIn);
  const drafts = paths.filter((path) => /\.db\.(partial|restoring)\b/.test(basename(path)));
  await Promise.allSettled(
    [...drafts, ...filesOf(draftPath(realFile(folder)))].map((path) => rm(path, { recursive: true })),
  );
}
