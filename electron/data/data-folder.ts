import { existsSync, renameSync, rmSync } from 'node:fs';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import type { Source } from '../exchange/records.ts';
import { draftPath } from '../files/write.ts';
import type { BackupContents, DataStatus, ImportReport, Task } from '../models/data.ts';
import { Database, editionOf } from '../storage/database.ts';
import { MIGRATIONS, versionOf } from '../storage/migrations.ts';
import { ChoreQueue, type Run } from './chore-queue.ts';
import type { RunChore } from './chores.ts';
import { faultOf } from './faults.ts';
import { clearDrafts, liveFile, setAside } from './layout.ts';
import { freshDraft, inspectLive } from './open.ts';

/**
 * The player's data: open, being replaced, or in trouble. Which of those follows from what is in the folder, and
 * nothing is remembered, so a kill may land anywhere.
 */
export class DataFolder {
  readonly path: string;
  status: DataStatus = { opening: 0 };
  onStatus?: () => void;
  readonly #queue: ChoreQueue;
  #db?: Database;
  /** While no database is open, the window still needs somewhere to keep its language and theme. */
  #standIn?: Database;
  #lastSettings: unknown[] = [];
  #openings = 0;
  #checked = false;
  #editionBackedUp?: string | null = null;

  constructor(path: string, runChore: RunChore) {
    this.path = path;
    this.#queue = new ChoreQueue(runChore);
  }

  /** Not to be kept: a restore replaces it. */
  get db(): Database {
    if (!this.#db) throw new Refusal('dataClosed');
    return this.#db;
  }

  get preferences(): Database {
    if (this.#db) return this.#db;
    if (this.#standIn) return this.#standIn;
    this.#standIn = new Database(':memory:');
    for (const row of this.#lastSettings)
      this.#standIn.run('INSERT OR IGNORE INTO settings VALUES (:name, :value)', row);
    return this.#standIn;
  }

  /** Unless the file needs an upgrade, all is done by the time that this returns its promise. */
  async open(): Promise<void> {
    try {
      const version = inspectLive(this.path, (sqlite) => {
        this.#lastSettings = sqlite.prepare('SELECT name, value FROM settings').all();
        return versionOf(sqlite);
      });
      if (version < MIGRATIONS.length)
        return void (await this.#replaceWithCopy('upgrading', liveFile(this.path), `version-${version}`));
      this.#db = new Database(liveFile(this.path));
      [this.#checked, this.#editionBackedUp] = [false, null];
      this.#update({ opening: ++this.#openings, trouble: undefined });
    } catch (error) {
      this.giveUp(faultOf(error));
    }
  }

  /** Stops using the live file, and leaves it as it is. */
  giveUp(trouble: Fault): void {
    this.#disconnect();
    this.#update({ opening: 0, trouble, backupFault: undefined });
  }

  /** Whether `maintain` has anything to do. */
  get needsCare(): boolean {
    return this.#db !== undefined && (!this.#checked || editionOf(this.#db.sqlite) !== this.#editionBackedUp);
  }

  /** Checks the live file once for each opening, and makes the backup that is owed. It gives way to any other work. */
  maintain(): Promise<void> {
    return this.#queue.inBackground(async (run) => {
      await clearDrafts(this.path);
      if (!this.#db) return;
      // Steps written to a deleted file would be gone at the next start.
      if (!existsSync(liveFile(this.path))) return this.giveUp(new Refusal('dataMissing').fault);
      try {
        const edition = editionOf(this.#db.sqlite);
        if (!this.#checked) await run('examine', liveFile(this.path));
        this.#checked = true;
        await run('backUpIfOwed', this.path);
        this.#editionBackedUp = edition;
        this.#update({ backupFault: undefined });
      } catch (error) {
        const fault = faultOf(error);
        if (fault.code === 'interrupted') return;
        // A fault with a file's name is the copy's. Checking the live file again will tell whether it is sound.
        if (fault.code === 'dataDamaged' && !fault.file) return this.giveUp(fault);
        this.#checked &&= fault.code !== 'dataDamaged';
        this.#update({ backupFault: fault });
      }
    });
  }

  /** Null if the backup is not sound. */
  examine(file: string): Promise<BackupContents | null> {
    return this.#queue.inBackground((run) =>
      run('examine', file).catch((error) => (faultOf(error).code === 'interrupted' ? Promise.reject(error) : null)),
    );
  }

  backUpTo(file: string): Promise<void> {
    return this.#work('backingUp', (run) =>
      run('backUp', { source: liveFile(this.path), file }).finally(() => rmSync(draftPath(file), { force: true })),
    );
  }

  deleteProfile(profileId: number): Promise<void> {
    return this.#work('deleting', (run) => run('deleteProfile', { file: this.db.sqlite.name, profileId }));
  }

  importFiles(sources: Source[]): Promise<ImportReport> {
    return this.#work('importing', (run) => run('importFiles', { file: this.db.sqlite.name, sources }));
  }

  /** These two return where the replaced data was kept. */
  restore(backup: string): Promise<string | undefined> {
    return this.#replaceWithCopy('restoring', backup, 'before-restore').catch((error) => {
      throw faultOf(error).code === 'dataDamaged' ? new Refusal('backupDamaged', {}, backup) : error;
    });
  }

  startAfresh(): Promise<string | undefined> {
    return this.#replace('starting', 'before-fresh-start', (run, draft) =>
      run('prepareEmpty', { folder: this.path, draft }),
    );
  }

  /** Ends whatever is under way, for good. */
  stopChores(): Promise<void> {
    return this.#queue.stop();
  }

  async close(): Promise<void> {
    await this.stopChores();
    // A chore that is still dying keeps SQLite from folding its log into the file as it closes.
    this.#db?.sqlite.pragma('wal_checkpoint(PASSIVE)');
    this.#disconnect();
  }

  #replaceWithCopy(task: Task, source: string, reason: string): Promise<string | undefined> {
    return this.#replace(task, reason, (run, draft) => run('prepare', { source, draft }));
  }

  /** The one way in which the live file changes hands: its successor is complete before anything is moved. */
  #replace(task: Task, reason: string, build: (run: Run, draft: string) => Promise<void>): Promise<string | undefined> {
    return this.#work(task, async (run) => {
      const draft = freshDraft(this.path);
      await build(run, draft).catch((error) => {
        freshDraft(this.path);
        throw error;
      });
      const wasOpen = this.#db !== undefined;
      this.#disconnect();
      try {
        const kept = setAside(this.path, reason);
        renameSync(draft, liveFile(this.path));
        void this.open();
        return kept;
      } catch (error) {
        if (wasOpen) void this.open();
        throw error;
      }
    });
  }

  #work<T>(task: Task, job: (run: Run) => Promise<T>): Promise<T> {
    return this.#queue.inForeground(job, (progress) => this.#update({ work: progress && { task, ...progress } }));
  }

  #disconnect(): void {
    this.#db?.close();
    this.#db = undefined;
  }

  #update(changes: Partial<DataStatus>): void {
    this.status = { ...this.status, ...changes };
    this.onStatus?.();
  }
}
