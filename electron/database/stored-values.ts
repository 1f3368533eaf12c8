import type { ZodMiniType } from 'zod/mini';
import type { Database } from './database.ts';

/** A stored value that no longer fits its schema counts as unset. */
export function readValue<T>(db: Database, name: string, schema: ZodMiniType<T>): T | undefined {
  const row = db.get<{ value: string }>('SELECT value FROM settings WHERE name = ? AND json_valid(value)', name);
  return row && schema.safeParse(JSON.parse(row.value)).data;
}

/** The write bypasses `db.run`, which would mark the data as changed, because a changed setting needs no backup. */
export function writeValue(db: Database, name: string, value: unknown): void {
  db.sqlite.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)').run(name, JSON.stringify(value));
}
