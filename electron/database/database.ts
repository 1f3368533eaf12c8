import Sqlite from 'better-sqlite3';
import { migrate } from './migrations.ts';

const BUSY_TIMEOUT_MS = 1000;
/** A change stamp is 16 random digits, then this text, then the digits of the previous stamp. */
export const STAMP_LINK = ' follows ';

/** A Database prepares each statement once. Values are always bound, never put into the SQL. */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  /** A checkpoint is owed while a game's end or deletion is only in the `-wal` log, and not in the main file. */
  owesCheckpoint = false;
  hasDeleted = false;
  #isStamping = false;

  constructor(file: string) {
    this.sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.sqlite.pragma('journal_mode = WAL');
      // With a weaker `synchronous` setting, a power cut could lose a step that the screen has already shown.
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('fullfsync = ON');
      this.sqlite.pragma('foreign_keys = ON');
      // Without `secure_delete`, deleted data could still be read in the file's free space.
      this.sqlite.pragma('secure_delete = ON');
      migrate(this.sqlite);
      // The triggers are temporary, so that they belong to this connection and do not change the file's schema.
      this.sqlite.function('owe_checkpoint', () => void (this.owesCheckpoint = true));
      this.sqlite.function('note_deletion', () => void (this.hasDeleted = true));
      this.sqlite.exec(`
        CREATE TEMP TRIGGER game_ended AFTER UPDATE OF status ON games BEGIN SELECT owe_checkpoint(); END;
        CREATE TEMP TRIGGER game_deleted AFTER DELETE ON games BEGIN SELECT owe_checkpoint(), note_deletion(); END`);
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
  }

  all<Row>(sql: string, ...params: unknown[]): Row[] {
    return this.#prepare(sql).all(...params) as Row[];
  }

  get<Row>(sql: string, ...params: unknown[]): Row | undefined {
    return this.#prepare(sql).get(...params) as Row | undefined;
  }

  run(sql: string, ...params: unknown[]): void {
    this.insert(sql, ...params);
  }

  /** Returns the new row's id. */
  insert(sql: string, ...params: unknown[]): number {
    const write = (): number => Number(this.#prepare(sql).run(...params).lastInsertRowid);
    return this.sqlite.inTransaction ? write() : this.transaction(write);
  }

  /** A transaction that changes anything also writes a new stamp to the `edition` table, which makes a backup due. */
  transaction<T>(body: () => T): T {
    if (this.#isStamping) return this.sqlite.transaction(body)();
    const changes = (): unknown => this.#prepare('SELECT total_changes()').pluck().get();
    const stamped = this.sqlite.transaction(() => {
      const before = changes();
      const result = body();
      // The stamp is random because a restore would wind a counter back to a number that other data has had. Each stamp
      // names the previous one, so that a `-wal` log can be matched with its file after a crash.
      if (changes() !== before)
        this.run(`INSERT INTO edition VALUES (1, hex(randomblob(8)) || '${STAMP_LINK}', 1)
          ON CONFLICT DO UPDATE SET stamp = excluded.stamp || substr(stamp, 1, 16), changes = changes + 1`);
      return result;
    });
    this.#isStamping = true;
    try {
      return stamped.immediate();
    } finally {
      this.#isStamping = false;
      if (!this.sqlite.inTransaction) this.afterTransaction();
    }
  }

  protected afterTransaction(): void {
    if (this.owesCheckpoint) this.checkpoint();
  }

  /** Moves the `-wal` log into the main file, because a copy of the folder or a cleaning tool may lose the log. */
  checkpoint(): void {
    // The checkpoint does not wait for other connections. If a reader is in its way, it stays owed.
    this.sqlite.pragma('busy_timeout = 0');
    try {
      this.owesCheckpoint = this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy !== 0;
    } catch {
      // A checkpoint that fails, as on a full disk, loses nothing: what was committed is safe in the log.
      this.owesCheckpoint = true;
    }
    this.sqlite.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  /** Rewrites the file, to give back the space of deleted data and leave no trace of that data in any page. */
  compact(): void {
    try {
      this.sqlite.exec('VACUUM');
    } catch {
      // VACUUM can fail for lack of disk space. The failure is ignored, because the data is unharmed.
    }
    this.checkpoint();
  }

  close(): void {
    this.sqlite.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** Files with the same stamp hold the same data, apart from settings. A file has no stamp until its first save. */
export function changeStampOf(sqlite: Sqlite.Database): string | undefined {
  return sqlite.prepare<[], string>('SELECT stamp FROM edition').pluck().get();
}

/** Runs `body` on a read-only connection, and closes it. */
export function reading<T>(file: string, body: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    return body(sqlite);
  } finally {
    sqlite.close();
  }
}
