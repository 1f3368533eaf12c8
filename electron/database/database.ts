import Sqlite from 'better-sqlite3';
import { migrate } from './migrations.ts';

const BUSY_TIMEOUT_MS = 1000;
/** A stamp is 16 random digits, these words, and the digits of the stamp before it. */
export const STAMP_LINK = ' follows ';

/** One connection, which prepares each statement once. Parameters are always bound, never spliced. */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  /** Whether the end or deletion of a game is only in the `-wal` file so far. */
  owesCheckpoint = false;
  /** Whether this connection has deleted a game. */
  hasDeleted = false;
  #isStamping = false;

  constructor(file: string) {
    this.sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.sqlite.pragma('journal_mode = WAL');
      // With less, a power cut could take back a step that the screen has already shown.
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('fullfsync = ON');
      this.sqlite.pragma('foreign_keys = ON');
      // Otherwise what is deleted could still be read in the file's free space.
      this.sqlite.pragma('secure_delete = ON');
      migrate(this.sqlite);
      // Temporary triggers belong to this connection, and are no part of the file's schema.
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

  /** Any change gives the database a new stamp, in the `edition` table, which makes a backup due. */
  transaction<T>(body: () => T): T {
    if (this.#isStamping) return this.sqlite.transaction(body)();
    const changes = (): unknown => this.#prepare('SELECT total_changes()').pluck().get();
    const stamped = this.sqlite.transaction(() => {
      const before = changes();
      const result = body();
      // Random and not a count, which a restore would wind back to a number that other data has had.
      // It names the stamp before it, so that a log can be matched with its file after a crash.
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

  /** Empties the `-wal` log into the file, which a copy of the folder or a cleaner is less likely to lose. */
  checkpoint(): void {
    // It waits for nobody, so a reader of an earlier state leaves it unfinished.
    this.sqlite.pragma('busy_timeout = 0');
    try {
      this.owesCheckpoint = this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy !== 0;
    } catch {
      // What was committed is safe in the log, so a full disk here is no failed save.
      this.owesCheckpoint = true;
    }
    this.sqlite.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  /** Rewrites the file, which gives back the room of what was deleted and leaves no stray copy of it in any page. */
  compact(): void {
    try {
      this.sqlite.exec('VACUUM');
    } catch {
      // It needs room on the disk, and the data is whole without it.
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

/** Equal in two files that hold the same data, settings apart. Undefined until something has been saved. */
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
