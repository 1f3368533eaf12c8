import { rmSync, statSync } from 'node:fs';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import type { BackupContents, DataStatus, ImportReport, Task } from '../contract/index.ts';
import { Database, changeStampOf } from '../database/database.ts';
import { MIGRATIONS, versionOf } from '../database/migrations.ts';
import { renameWithRetry } from '../files/rename.ts';
import { draftPath } from '../files/write.ts';
import type { Source } from '../play/import.ts';
import { faultOf } from './faults.ts';
import { DataJobQueue, type Run } from './job-queue.ts';
import type { RunDataJob } from './jobs.ts';
import { lockDatabase, type Lock } from './lock.ts';
import { backupsAheadOf } from './older-than-backup.ts';
import { freshDraft, inspectLive } from './open.ts';
import { clearDrafts, liveFile, setAside } from './paths.ts';

const inodeOf = (file: string): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * The player's data: open, being replaced, or in trouble. Which of those follows from what is in the folder, and
 * nothing is remembered, so a kill may land anywhere.
 */
export class DataFolder {
  readonly path: string;
  status: DataStatus = { opening: 0 };
  onStatus?: () => void;
  readonly #queue: DataJobQueue;
  readonly #claim: () => boolean;
  /** Held whenever the database is open or being replaced. */
  #lock?: Lock;
  #db?: Database;
  #inode?: bigint;
  /** While no database is open, the window still needs somewhere to keep its language and theme. */
  #standIn?: Database;
  #lastSettings: unknown[] = [];
  #openings = 0;
  #checked = false;
  #stampBackedUp?: string | null = null;

  /** `claim` is asked before the lock is taken, and is false if it knows that another app has the folder. */
  constructor(path: string, runDataJob: RunDataJob, claim = () => true) {
    this.path = path;
    this.#claim = claim;
    this.#queue = new DataJobQueue(runDataJob);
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
    let behind: DataStatus['behind'];
    const file = liveFile(this.path);
    try {
      this.#disconnect();
      this.#takeLock();
      const version = inspectLive(this.path, (sqlite) => {
        this.#lastSettings = sqlite.prepare('SELECT name, value FROM settings').all();
        const backups = backupsAheadOf(sqlite, this.path).map((backup) => backup.file);
        if (backups.length === 0) return versionOf(sqlite);
        behind = { file, backups };
        throw new Refusal('dataBehind');
      });
      if (version < MIGRATIONS.length) {
        this.#update({ trouble: undefined, behind: undefined });
        return void (await this.#replace('upgrading', `version-${version}`, file));
      }
      this.#db = new Database(file);
      [this.#inode, this.#checked, this.#stampBackedUp] = [inodeOf(file), false, null];
      this.#update({ opening: ++this.#openings, trouble: undefined, behind: undefined });
    } catch (error) {
      this.status = { ...this.status, behind };
      this.giveUp(faultOf(error));
      // Releasing the lock lets a later launch try.
      this.#unlock();
    }
  }

  /** Stops using the live file, and leaves it as it is. */
  giveUp(trouble: Fault): void {
    this.#disconnect();
    this.#update({ opening: 0, trouble, backupFault: undefined });
  }

  /** Whether `maintain` has anything to do. */
  get needsMaintenance(): boolean {
    return this.#db !== undefined && (!this.#checked || changeStampOf(this.#db.sqlite) !== this.#stampBackedUp);
  }

  /** Checks the live file once for each opening, and makes the backup that is owed. It gives way to any other work. */
  maintain(): Promise<void> {
    return this.#queue.inBackground(async (run) => {
      if (this.#lock) await clearDrafts(this.path);
      if (!this.#db) return;
      // Steps written to a file that has been deleted or replaced would be gone at the next start.
      const inode = inodeOf(liveFile(this.path));
      if (inode === undefined) return this.giveUp(new Refusal('dataMissing').fault);
      if (inode !== this.#inode) return void this.open();
      try {
        const stamp = changeStampOf(this.#db.sqlite);
        if (!this.#checked) await run('examine', liveFile(this.path));
        this.#checked = true;
        await run('backUpIfOwed', this.path);
        this.#stampBackedUp = stamp;
        this.#update({ backupFault: undefined });
      } catch (error) {
        const fault = faultOf(error);
        if (fault.code === 'interrupted') return;
        if (fault.code === 'dataBehind') return void this.open();
        // A fault with a file's name is the copy's. Checking the live file again will tell whether it is sound.
        if (fault.code === 'dataDamaged' && !fault.file) return this.giveUp(fault);
        this.#checked &&= fault.code !== 'dataDamaged';
        this.#update({ backupFault: fault });
      } finally {
        this.#db?.checkpoint();
      }
    });
  }

  /** Another program's reading can hold up a checkpoint for any length of time. */
  retryCheckpoint(): void {
    if (this.#db?.owesCheckpoint) this.#db.checkpoint();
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

  /** These three return where the replaced data was kept. */
  restore(backup: string): Promise<string | undefined> {
    return this.#replace('restoring', 'before-restore', backup).catch((error) => {
      throw faultOf(error).code === 'dataDamaged' ? new Refusal('backupDamaged', {}, backup) : error;
    });
  }

  startAfresh(): Promise<string | undefined> {
    return this.#replace('starting', 'before-fresh-start');
  }

  /** Accepts data that is behind a backup. As a restore of the file itself, it is checked and survives a kill. */
  goOn(): Promise<string | undefined> {
    return this.#replace('continuing', 'behind', liveFile(this.path));
  }

  /** Ends any running job, and starts no more. */
  stopJobs(): Promise<void> {
    return this.#queue.stop();
  }

  async close(): Promise<void> {
    await this.stopJobs();
    // A job whose process has not yet ended keeps SQLite from folding its log into the file as it closes.
    this.#db?.checkpoint();
    this.#disconnect();
    this.#unlock();
  }

  /** Every replacement of the live file goes through here. The new file is complete before anything is moved. */
  #replace(task: Task, reason: string, source?: string): Promise<string | undefined> {
    return this.#work(task, async (run) => {
      if (!this.#lock) this.#takeLock();
      const [folder, { trouble, behind }] = [this.path, this.status];
      const draft = freshDraft(folder);
      try {
        await run('prepare', { folder, source, draft });
        // Data that is in use holds all that its backups do, and is about to be kept itself.
        if (trouble || !source) await run('keepBackups', { folder, ahead: behind?.backups ?? [] });
      } catch (error) {
        freshDraft(folder);
        throw error;
      }
      const wasOpen = this.#db !== undefined;
      this.#disconnect();
      try {
        const kept = setAside(this.path, reason);
        renameWithRetry(draft, liveFile(this.path));
        void this.open();
        return kept;
      } catch (error) {
        if (wasOpen) void this.open();
        throw error;
      }
    });
  }

  #work<T>(task: Task, job: (run: Run) => Promise<T>): Promise<T> {
    return this.#queue
      .inForeground(job, (progress) => this.#update({ work: progress && { task, ...progress } }))
      .finally(() => this.#db?.checkpoint());
  }

  /** Afresh each time, since the folder may have been mended or replaced. */
  #takeLock(): void {
    this.#unlock();
    if (!this.#claim()) throw new Refusal('dataOpenElsewhere');
    this.#lock = lockDatabase(this.path);
  }

  #unlock(): void {
    this.#lock?.close();
    this.#lock = undefined;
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
