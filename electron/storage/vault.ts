import { copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { damageSchema, type Damage } from '../models/settings.ts';
import { copyDatabase, RollingBackups, stampedFile } from './backups.ts';
import { Database } from './database.ts';
import { inspect, isDamage } from './inspect.ts';
import { MIGRATIONS } from './migrations.ts';
import { readValue, writeValue } from './settings.ts';

/** A database and the files that SQLite keeps beside it. */
const SUFFIXES = ['', '-wal', '-shm'];

/** The data folder. Nothing in it is replaced before a copy is safe in `kept/`. */
export class Vault {
  readonly folder: string;
  readonly #file: string;
  readonly #migrations: readonly string[];
  #db?: Database;
  #changesAtBackup = 0;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(folder: string, migrations = MIGRATIONS) {
    this.folder = folder;
    this.#file = join(folder, 'hook-and-dice.db');
    this.#migrations = migrations;
  }

  /** One in memory stands in if the file cannot be opened, so that the app can still say why. */
  get db(): Database {
    return (this.#db ??= new Database(':memory:'));
  }

  get backups(): RollingBackups {
    return new RollingBackups(join(this.folder, 'backups'));
  }

  /** Kept in the empty database that took the damaged one's place, so the offer stands until it is answered. */
  get damage(): Damage | undefined {
    return readValue(this.db, 'damage', damageSchema);
  }

  dismissDamage(): void {
    writeValue(this.db, 'damage', null);
  }

  async open(): Promise<void> {
    const latestBackup = this.backups.list().at(0)?.time ?? 0;
    const written = [this.#file, `${this.#file}-wal`].filter((file) => existsSync(file)).map((file) => statSync(file));
    // After a crash, there is play that no backup holds yet.
    if (written.some(({ size, mtimeMs }) => size > 0 && mtimeMs > latestBackup + 5000)) this.#changesAtBackup = -1;

    const damage = existsSync(this.#file) ? await this.#checkOrSetAside() : undefined;
    if (!existsSync(this.#file)) await this.#create(damage);
    this.#db = new Database(this.#file, this.#migrations);
  }

  backUpIfChanged(): Promise<void> {
    return this.#inTurn(async () => {
      const state = this.db.get<{ changes: number; used: number }>(
        'SELECT total_changes() AS changes, EXISTS (SELECT 1 FROM profiles UNION ALL SELECT 1 FROM games) AS used',
      );
      // An empty database must not push good backups out.
      if (!state?.used || state.changes === this.#changesAtBackup) return;
      await this.backups.add(this.db.sqlite);
      this.#changesAtBackup = state.changes;
    });
  }

  backUpTo(file: string): Promise<void> {
    if (resolve(dirname(file)) === resolve(this.folder)) throw new Refusal('backupInDataFolder');
    return this.#inTurn(() => copyDatabase(this.db.sqlite, file));
  }

  /** Returns where the replaced data was kept. */
  restoreFrom(file: string): Promise<string> {
    return this.#inTurn(async () => {
      const staged = `${this.#file}.restoring`;
      const { sqlite } = inspect(file, this.#migrations, 'integrity_check');
      await copyDatabase(sqlite, staged).finally(() => sqlite.close());
      new Database(staged, this.#migrations).close();

      const kept = this.#keptFile('before-restore');
      await copyDatabase(this.db.sqlite, kept);
      this.db.close();
      try {
        renameSync(staged, this.#file);
      } finally {
        this.#db = new Database(this.#file, this.#migrations);
      }
      this.#changesAtBackup = -1;
      return kept;
    });
  }

  restoreOfferedBackup(): Promise<string> {
    const file = this.damage?.backupFile;
    if (!file) throw new Refusal('noFile');
    return this.restoreFrom(file);
  }

  /** Backups and restores each need the connection to stay as it is. */
  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#lastJob.then(job);
    this.#lastJob = result.catch(() => undefined);
    return result;
  }

  #keptFile(purpose: string): string {
    return stampedFile(join(this.folder, 'kept'), purpose);
  }

  /** Built under another name, so that a crash cannot leave a half-made file that looks damaged. */
  async #create(damage?: Damage): Promise<void> {
    const blank = new Database(':memory:', this.#migrations);
    if (damage) writeValue(blank, 'damage', damage);
    await copyDatabase(blank.sqlite, this.#file).finally(() => blank.close());
  }

  async #checkOrSetAside(): Promise<Damage | undefined> {
    try {
      const { sqlite, version } = inspect(this.#file, this.#migrations, 'quick_check');
      try {
        if (version < this.#migrations.length) await copyDatabase(sqlite, this.#keptFile(`version-${version}`));
      } finally {
        sqlite.close();
      }
    } catch (error) {
      if (!isDamage(error)) throw error;
      return this.#setAside();
    }
    return undefined;
  }

  #setAside(): Damage {
    const keptAs = this.#keptFile('damaged');
    for (const suffix of SUFFIXES.toReversed()) {
      if (existsSync(this.#file + suffix)) renameSync(this.#file + suffix, keptAs + suffix);
    }
    rmSync(`${keptAs}-shm`, { force: true });
    const backup = this.backups.list().find(({ file }) => this.#isSound(file));
    // If the player starts afresh, new backups would roll this one away.
    if (backup) copyFileSync(backup.file, this.#keptFile('before-damage'));
    return { keptAs, backupFile: backup?.file, backupTime: backup?.time };
  }

  #isSound(file: string): boolean {
    try {
      inspect(file, this.#migrations, 'quick_check').sqlite.close();
      return true;
    } catch {
      return false;
    }
  }
}
