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

// Gives the live file's real path. If the file is a symbolic link, its target is the file to replace, and SQLite keeps
// the log beside the target. A dead link is followed too, as long as the target's folder exists.
export function realFile(folder: string): string {
  const live = liveFile(folder);
  if (!lstatSync(live, { throwIfNoEntry: false })?.isSymbolicLink()) return live;
  if (existsSync(live)) return realpathSync(live);
  const target = resolve(realpathSync(folder), readlinkSync(live));
  return existsSync(dirname(target)) ? target : live;
}

const SUFFIXES = ['', '-wal', '-shm', '-journal'];

/** Lists a database file and then SQLite's files beside it, leaving out any that do not exist. */
export function filesOf(database: string): string[] {
  return SUFFIXES.map((suffix) => database + suffix).filter((file) => lstatSync(file, { throwIfNoEntry: false }));
}

/** Anything but a plain file is refused, because SQLite would wait for ever on a pipe. */
export function checkPlainFiles(database: string): void {
  const odd = [database, ...filesOf(database)].find((file) => !statSync(file).isFile());
  if (odd) throw new Refusal('notPlainFile', {}, odd);
  accessSync(database, constants.R_OK);
}

/** Colons are replaced so that the time is legal in a file name on every system. */
const stampOf = (time: number): string => new Date(time).toISOString().replaceAll(':', '-');
const STAMP = /(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/;

export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    // A folder that cannot be read is treated as empty. The cause is reported when the app next writes to it.
    return [];
  }
}

function databasesIn(folder: string, kind: Backup['kind']): Backup[] {
  return pathsIn(folder)
    .filter((file) => /\.db$/i.test(file) && existsSync(file))
    .map((file) => {
      // The time in a file's name is preferred, because copying a folder changes its files' modification times.
      const named = Date.parse(STAMP.exec(file)?.slice(1).join(':') ?? '');
      return { file, kind, time: named || statSync(file).mtimeMs };
    });
}

/** Version 1 did not number its backups, so they get zero and count as the oldest. */
export function numberOf({ file }: Backup): number {
  return Number(/^automatic-(\d{6,})-/.exec(basename(file))?.[1] ?? 0);
}

function newestFirst(backups: Backup[]): Backup[] {
  return backups.sort((a, b) => numberOf(b) - numberOf(a) || b.time - a.time);
}

/** The newest comes first. Files that the app did not make are left out, so that they are never deleted. */
export function automaticBackups(folder: string): Backup[] {
  const all = databasesIn(backupFolder(folder), 'automatic');
  return newestFirst(all.filter(({ file }) => basename(file).startsWith('automatic-') && STAMP.test(file)));
}

export function highestBackupNumber(folder: string): number {
  return Math.max(0, ...automaticBackups(folder).map(numberOf));
}

/** The number is above `baseline` even if the folder has been emptied, so that numbers are never reused. */
export function nextBackupFile(folder: string, baseline: number, now: number): string {
  const number = Math.max(baseline, highestBackupNumber(folder)) + 1;
  return join(backupFolder(folder), `automatic-${String(number).padStart(6, '0')}-${stampOf(now)}.db`);
}

/** The start of a file's name in `kept/` tells why the file was kept. */
const KEPT_REASONS: [RegExp, KeptReason][] = [
  [/^held-/, 'held'],
  [/^before-restore-/, 'restore'],
  [/^before-fresh-start-/, 'afresh'],
  [/^version-/, 'upgrade'],
  [/^(newer|last)-backup-/, 'backup'],
];

/** Lists every file that the player could restore, damaged or not, the newest first. */
export function listBackups(folder: string): Backup[] {
  const kept = databasesIn(keptFolder(folder), 'kept').map((backup) => ({
    ...backup,
    reason: KEPT_REASONS.find(([start]) => start.test(basename(backup.file)))?.[1] ?? 'other',
  }));
  return [...newestFirst(databasesIn(backupFolder(folder), 'automatic')), ...kept].sort((a, b) => b.time - a.time);
}

/** The files in `kept/` tell when the player last restored or started afresh. The result is zero if never. */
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

// Moves the live database to `kept/`, and returns its new path. The database is moved before its log, in case the app
// is killed between the two: a database without its log would seem sound, whereas a missing one makes the app offer
// backups.
export function setAside(folder: string, reason: string): string | undefined {
  const live = realFile(folder);
  const files = filesOf(live);
  if (files.length === 0) return undefined;
  const kept = keptFile(folder, reason);
  for (const file of files) moveFile(file, kept + file.slice(live.length));
  return files[0] === live ? kept : undefined;
}

export async function clearDrafts(folder: string): Promise<void> {
  const paths = [folder, backupFolder(folder), keptFolder(folder)].flatMap(pathsIn);
  const drafts = paths.filter((path) => /\.db\.(partial|restoring)\b/.test(basename(path)));
  await Promise.allSettled(
    [...drafts, ...filesOf(draftPath(realFile(folder)))].map((path) => rm(path, { recursive: true })),
  );
}
