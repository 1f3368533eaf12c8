import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

/** "HkDc": tells this app's databases from any other SQLite file. */
export const APPLICATION_ID = 0x486b4463;

/** One connection, which prepares each statement once. Parameters are always bound, never spliced. */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string, migrations = MIGRATIONS) {
    this.sqlite = new Sqlite(file, { timeout: 1000 });
    try {
      this.sqlite.pragma('journal_mode = WAL');
      // With less, a power cut could take back a step that the screen has already shown.
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('fullfsync = ON');
      this.sqlite.pragma('foreign_keys = ON');
      this.#migrate(migrations);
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
    this.#prepare(sql).run(...params);
  }

  /** Returns the new row's id. */
  insert(sql: string, ...params: unknown[]): number {
    return Number(this.#prepare(sql).run(...params).lastInsertRowid);
  }

  transaction<T>(body: () => T): T {
    return this.sqlite.transaction(body).immediate();
  }

  close(): void {
    this.sqlite.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #migrate(migrations: readonly string[]): void {
    const version = this.sqlite.pragma('user_version', { simple: true }) as number;
    if (version >= migrations.length) return;
    this.transaction(() => {
      for (const migration of migrations.slice(version)) this.sqlite.exec(migration);
      this.sqlite.pragma(`user_version = ${migrations.length}`);
      this.sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    });
  }
}
