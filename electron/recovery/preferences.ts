// The recovery screen needs the language and theme even when the database cannot be opened.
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
/** Anything but a plain file is left alone, because reading or writing a pipe could wait for ever. */
const isSpecialFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() === false;

export const settingRows = (sqlite: Sqlite.Database): unknown[] =>
  sqlite.prepare('SELECT name, value FROM settings').all();

/** An error in reading settings is ignored, because the screen that reports the damage must still appear. */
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
    isSpecialFile(file) ? undefined : z.object({ language, theme }).parse(JSON.parse(readFileSync(file, 'utf8'))),
  );
}

/** The language and theme have their own file, since changing them causes no backup and a backup's may be old. */
export function rememberAppearance(folder: string, db: Database): void {
  const [file, text] = [appearanceFile(folder), JSON.stringify(appearanceOf(db))];
  if (text !== JSON.stringify(readAppearance(folder)) && !isSpecialFile(file)) writeWhole(file, text);
}

function rowsOfNewestBackup(folder: string): unknown[] {
  for (const { file } of automaticBackups(folder)) {
    const rows = settingsIfReadable(() => (checkPlainFiles(file), reading(file, settingRows)));
    if (rows) return rows;
  }
  return [];
}

/** Makes an in-memory database with the last known settings, for the window to use while no data is open. */
export function standInFor(folder: string, rows = rowsOfNewestBackup(folder)): Database {
  const db = new Database(':memory:');
  for (const row of rows) db.run('INSERT OR IGNORE INTO settings VALUES (:name, :value)', row);
  changeSettings(db, readAppearance(folder) ?? {});
  return db;
}
