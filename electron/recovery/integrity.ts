// The live file, a new backup and a restored file must all pass these checks.
import type Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { MIGRATIONS, versionOf } from '../database/migrations.ts';
import { SCHEMA_DIGESTS, schemaDigest } from '../database/schemas.ts';
import { APPLICATION_ID } from '../files/records.ts';
import { faultOf } from './faults.ts';

/** Reports damage if the test fails. The tests' SQL is known to be right, so an unexpected error also means damage. */
function refuseUnless(test: () => boolean): void {
  try {
    if (test()) return;
  } catch (error) {
    if (faultOf(error).code !== 'unexpected') throw error;
  }
  throw new Refusal('dataDamaged');
}

/** Checks that the file is this app's and has the schema of its version. This is quick even for a large file. */
export function checkSchema(sqlite: Sqlite.Database): void {
  refuseUnless(() => {
    if (sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) return false;
    const version = versionOf(sqlite);
    if (version > MIGRATIONS.length) throw new Refusal('databaseNewer', { version, known: MIGRATIONS.length });
    return schemaDigest(sqlite) === SCHEMA_DIGESTS[version - 1];
  });
}

/** SQLite's own check skips CHECK constraints on a read-only connection. Ours all list a column's allowed values. */
function hasAllowedValues(sqlite: Sqlite.Database): boolean {
  const tables = sqlite.prepare<[], { name: string; sql: string }>(
    "SELECT name, sql FROM sqlite_schema WHERE type = 'table'",
  );
  return tables
    .all()
    .every(({ name, sql }) =>
      [...sql.matchAll(/CHECK (\(\w+ IN \(.*?\)\))/g)].every(
        ([, rule]) => !sqlite.prepare(`SELECT 1 FROM ${name} WHERE NOT ${rule}`).get(),
      ),
    );
}

/** The full check reads every page, so it should run in a data job and not in the main process. */
export function checkIntegrity(sqlite: Sqlite.Database): void {
  checkSchema(sqlite);
  refuseUnless(() => sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok');
  refuseUnless(() => sqlite.prepare('PRAGMA foreign_key_check').get() === undefined);
  refuseUnless(() => hasAllowedValues(sqlite));
}
