import type Sqlite from 'better-sqlite3';
import { APPLICATION_ID } from '../files/records.ts';
import { lastRound, sha256 } from './migrations/functions.ts';
import { VERSION_1 } from './migrations/version-1.ts';
import { VERSION_2 } from './migrations/version-2.ts';
import { VERSION_3 } from './migrations/version-3.ts';
import { VERSION_4 } from './migrations/version-4.ts';
import { VERSION_5 } from './migrations/version-5.ts';
import { VERSION_6 } from './migrations/version-6.ts';
import { VERSION_7 } from './migrations/version-7.ts';
import { VERSION_8 } from './migrations/version-8.ts';

/** Entry n takes the database from version n to n + 1. A released entry never changes, as `released.test.ts` checks. */
export const MIGRATIONS: readonly string[] = [
  VERSION_1,
  VERSION_2,
  VERSION_3,
  VERSION_4,
  VERSION_5,
  VERSION_6,
  VERSION_7,
  VERSION_8,
];

export function versionOf(sqlite: Sqlite.Database): number {
  return sqlite.pragma('user_version', { simple: true }) as number;
}

export function migrate(sqlite: Sqlite.Database, version = MIGRATIONS.length): void {
  const pending = MIGRATIONS.slice(versionOf(sqlite), version);
  if (pending.length === 0) return;
  sqlite.function('sha256', sha256);
  sqlite.function('last_round', { varargs: true }, lastRound);
  sqlite.transaction(() => {
    for (const migration of pending) sqlite.exec(migration);
    sqlite.pragma(`user_version = ${version}`);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
  })();
}
