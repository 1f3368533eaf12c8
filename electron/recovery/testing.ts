import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { listProfiles } from '../database/profiles.ts';
import { scratchFile, scratchFolder } from '../testing.ts';
import { DataFolder } from './data-folder.ts';
import { DATA_JOBS } from './jobs.ts';
import { liveFile } from './paths.ts';

/** A test gets a copy of a fixture, because SQLite makes files beside a database that it opens. */
export const fixture = (name) =>
  scratchFile(`${name}.db`, readFileSync(join(import.meta.dirname, `../database/fixtures/${name}.db`)));
export const names = (data) => listProfiles(data.db).map(({ name }) => name);
export const filesIn = (...path) => readdirSync(join(...path)).sort();

export function folderWith(name) {
  const folder = scratchFolder();
  copyFileSync(fixture(name), liveFile(folder));
  return folder;
}

/** Opens a data folder and waits for the first check and backup. Data jobs run in the test's own process. */
export async function start(folder = scratchFolder()) {
  const data = new DataFolder(folder, async (name, input, { report }) => DATA_JOBS[name](input, report ?? (() => {})));
  onTestFinished(() => data.close());
  await data.open();
  await data.maintain();
  return data;
}

export async function restart(data) {
  await data.close();
  return start(data.path);
}

export function withSqlite(file, body) {
  const sqlite = new Sqlite(file);
  try {
    return body(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Damages the schema by changing one letter of a column's name directly in the file's bytes. */
export function misspellColumn(file) {
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('seed_hash', 'seed_cash'), 'latin1');
}
