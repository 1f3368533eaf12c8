import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

const ROLLING_BACKUPS = 5;

/** A path that is new, sorts by time and is legal on every system. */
export function stampedFile(folder: string, purpose: string): string {
  mkdirSync(folder, { recursive: true });
  return join(folder, `${purpose}-${new Date().toISOString().replaceAll(':', '-')}.db`);
}

/** Copies a few pages at a time, so play goes on. The file appears whole or not at all. */
export async function copyDatabase(sqlite: Sqlite.Database, file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    rmSync(partial, { force: true });
    await sqlite.backup(partial);
    // Out of WAL mode, the copy is one file wherever it is opened.
    const copy = new Sqlite(partial);
    copy.pragma('journal_mode = DELETE');
    copy.close();
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The automatic backups, of which only the latest few are kept. */
export class RollingBackups {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /** The newest first. */
  list(): { file: string; time: number }[] {
    return readdirSync(this.folder)
      .filter((name) => /^automatic-.*\.db$/.test(name))
      .sort()
      .reverse()
      .map((name) => join(this.folder, name))
      .map((file) => ({ file, time: statSync(file).mtimeMs }));
  }

  async add(sqlite: Sqlite.Database): Promise<void> {
    await copyDatabase(sqlite, stampedFile(this.folder, 'automatic'));
    const interrupted = readdirSync(this.folder).filter((name) => /^automatic-.*\.partial/.test(name));
    for (const name of interrupted) rmSync(join(this.folder, name));
    for (const { file } of this.list().slice(ROLLING_BACKUPS)) rmSync(file);
  }
}
