import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/refusal.ts';
import { APPLICATION_ID } from './database.ts';

export function isDamage(error: unknown): boolean {
  if (error instanceof Refusal) return error.fault.code === 'databaseDamaged' || error.fault.code === 'notOurDatabase';
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

function schemaNames(sqlite: Sqlite.Database): unknown[] {
  return sqlite.prepare('SELECT name FROM sqlite_schema').pluck().all();
}

function hasSchema(sqlite: Sqlite.Database, migrations: readonly string[]): boolean {
  const model = new Sqlite(':memory:').exec(migrations.join(';'));
  const present = new Set(schemaNames(sqlite));
  const whole = schemaNames(model).every((name) => present.has(name));
  model.close();
  return whole;
}

/** Opens a database without changing it, and refuses it unless this app can use it. The caller closes it. */
export function inspect(
  file: string,
  migrations: readonly string[],
  check: 'quick_check' | 'integrity_check',
): { sqlite: Sqlite.Database; version: number } {
  const sqlite = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    // A file cut to nothing is a valid, empty database to SQLite. This tells it from one of ours.
    if (sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw new Refusal('notOurDatabase');
    const version = sqlite.pragma('user_version', { simple: true }) as number;
    if (version > migrations.length) throw new Refusal('databaseNewer', { version, known: migrations.length });
    const sound = sqlite.pragma(`${check}(1)`, { simple: true }) === 'ok';
    if (!sound || !hasSchema(sqlite, migrations.slice(0, version))) throw new Refusal('databaseDamaged');
    return { sqlite, version };
  } catch (error) {
    sqlite.close();
    if (!(error instanceof Sqlite.SqliteError) || !isDamage(error)) throw error;
    throw new Refusal(error.code === 'SQLITE_NOTADB' ? 'notOurDatabase' : 'databaseDamaged');
  }
}
