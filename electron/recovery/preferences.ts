// The settings that the recovery screen needs, which must outlive the database that holds them.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import * as z from 'zod/mini';
import { settingsSchema, type Settings } from '../contract/settings.ts';
import { Database, reading } from '../database/database.ts';
import { changeSettings, readSettings } from '../database/settings.ts';
import { writeWhole } from '../files/write.ts';
import { automaticBackups, checkPlainFiles } from './paths.ts';

export type Appearance = Pick<Settings, 'language' | 'theme'>;

const appearanceFile = (folder: string): string => join(folder, 'appearance.json');
/** Reading or writing a pipe could wait for ever. */
const isOdd = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() === false;

export const settingRows = (sqlite: Sqlite.Database): unknown[] =>
  sqlite.prepare('SELECT name, value FROM settings').all();

/** Any source of settings may be missing or damaged, and the screen that says so must still appear. */
export function settingsIfReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function appearanceOf(db: Database): Appearance {
  const { language, theme } = readSettings(db);
  return { language, theme };
}

function readAppearance(folder: string): Appearance | undefined {
  const [file, { language, theme }] = [appearanceFile(folder), settingsSchema.shape];
  return settingsIfReadable(() =>
    isOdd(file) ? undefined : z.object({ language, theme }).parse(JSON.parse(readFileSync(file, 'utf8'))),
  );
}

/** A backup would not do, since a change of a setting leads to none. */
export function rememberAppearance(folder: string, db: Database): void {
  const [file, text] = [appearanceFile(folder), JSON.stringify(appearanceOf(db))];
  if (text !== JSON.stringify(readAppearance(folder)) && !isOdd(file)) writeWhole(file, text);
}

function rowsOfNewestBackup(folder: string): unknown[] {
  for (const { file } of automaticBackups(folder)) {
    const rows = settingsIfReadable(() => (checkPlainFiles(file), reading(file, settingRows)));
    if (rows) return rows;
  }
  return [];
}

/** A database in memory with the settings last seen, for the window to use while no data is open. */
export function standInFor(folder: string, rows = rowsOfNewestBackup(folder)): Database {
  const db = new Database(':memory:');
  for (const row of rows) db.run('INSERT OR IGNORE INTO settings VALUES (:name, :value)', row);
  changeSettings(db, readAppearance(folder) ?? {});
  return db;
}
