// The integrity checks. The live file, a new backup and a restore all pass the same ones.
import type Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { MIGRATIONS, versionOf } from '../database/migrations.ts';
import { SCHEMA_DIGESTS, schemaDigest } from '../database/schemas.ts';
import { APPLICATION_ID } from '../files/records.ts';
import { faultOf } from './faults.ts';

/** These statements are known to be right, so an error that is not the disk's or a lock's is the file's. */
function demand(test: () => boolean): void {
  try {
    if (test()) return;
  } catch (error) {
    if (faultOf(error).code !== 'unexpected') throw error;
  }
  throw new Refusal('dataDamaged');
}

/** The part that takes no longer for a large file: it is ours, and has the schema of its own version. */
export function checkSchema(sqlite: Sqlite.Database): void {
  demand(() => {
    if (sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) return false;
    const version = versionOf(sqlite);
    if (version > MIGRATIONS.length) throw new Refusal('databaseNewer', { version, known: MIGRATIONS.length });
    return schemaDigest(sqlite) === SCHEMA_DIGESTS[version - 1];
  });
}

/** Reads every page, so it belongs in a data job. */
export function checkIntegrity(sqlite: Sqlite.Database): void {
  checkSchema(sqlite);
  demand(() => sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok');
  demand(() => sqlite.prepare('PRAGMA foreign_key_check').get() === undefined);
}
