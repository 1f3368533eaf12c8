import { rmSync } from 'node:fs';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import type { BackupContents, DataStatus, ImportReport, Task } from '../contract/index.ts';
import { type Database, changeStampOf } from '../database/database.ts';
import { MIGRATIONS, versionOf } from '../database/migrations.ts';
import { renameWithRetry } from '../files/rename.ts';
import { buildWhole } from '../files/write.ts';
import type { Source } from '../play/import.ts';
import { applyRewrite, isLong, type Rewrite } from '../play/rewrites.ts';
import { faultOf } from './faults.ts';
import { HeldDatabase } from './held-database.ts';
import { DataJobQueue, type Run } from './job-queue.ts';
import type { Loan, RunDataJob } from './jobs.ts';
import { lockDatabase, type Lock } from './lock.ts';
import { backupsAheadOf } from './older-than-backup.ts';
import { freshDraft, inspectLive } from './open.ts';
import { clearDrafts, liveFile, realFile, setAside } from './paths.ts';
import { appearanceOf, settingRows, settingsIfReadable, standInFor } from './preferences.ts';
import { addSecondName, dropQuestions, keepHeld, markAnswered, rescueAfterKill, unansweredCopies } from './rescue.ts';

const NO_TROUBLE = { trouble: undefined, behind: undefined, held: undefined, isUnsaved: undefined };

/** The data's state is worked out from the folder's files alone, so the app can safely be killed at any point. */
export class DataFolder {
  readonly path: string;
  status: DataStatus = { opening: 0 };
  onStatus?: () => void;
  /** Gives the name, in the player's language, that a deleted profile's seats get in the games that are kept. */
  guestName?: () => string;
  readonly #queue: DataJobQueue;
  readonly #claim: () => boolean;
  /** The lock is held whenever the database is open or being replaced. */
  #lock?: Lock;
  #db?: HeldDatabase;
  /** A database whose file was replaced or deleted stays open here, until its data has been copied elsewhere. */
  #unsaved?: HeldDatabase;
  #removeSecondName?: () => void;
  /** While no database is open, this in-memory one keeps the window's language and theme. */
  #standIn?: Database;
  #lastSettings?: unknown[];
  #openings = 0;
  #checked = false;
  #compacting?: Promise<void>;
  #stampBackedUp?: string | null = null;

  /** `claim` is called before the lock is taken, and returns false if another running app has the folder. */
  constructor(path: string, runDataJob: RunDataJob, claim = () => true) {
    this.path = path;
    this.#claim = claim;
    this.#queue = new DataJobQueue(runDataJob);
  }

  /** Callers must not store the database, because a restore replaces it. */
  get db(): Database {
    return this.#held;
  }

  get #held(): HeldDatabase {
    if (!this.#db) throw new Refusal('dataClosed');
    return this.#db;
  }

  get preferences(): Database {
    return this.#db ?? (this.#standIn ??= standInFor(this.path, this.#lastSettings));
  }

  /** Opening is synchronous unless the file needs an upgrade, so the data is usually ready before any `await`. */
  async open(): Promise<void> {
    let behind: DataStatus['behind'];
    const file = liveFile(this.path);
    try {
      this.#disconnect();
      this.#takeLock();
      rescueAfterKill(this.path);
      const version = inspectLive(this.path, (sqlite) => {
        const settings = settingRows(sqlite);
        this.#lastSettings ??= settings;
        dropQuestions(this.path, sqlite);
        const held = unansweredCopies(this.path);
        const backups = backupsAheadOf(sqlite, this.path).map((backup) => backup.file);
        if (!held && backups.length === 0) return versionOf(sqlite);
        behind = { file, backups: [...(held ?? []), ...backups] };
        throw new Refusal('dataBehind');
      });
      if (version < MIGRATIONS.length) {
        this.#update(NO_TROUBLE);
        return void (await this.#replace('upgrading', `version-${version}`, file));
      }
      this.#db = new HeldDatabase(file);
      this.#standIn?.close();
      this.#standIn = undefined;
      // Reopening waits a microtask, so that the move which found the file changed finishes and is rescued too.
      this.#db.onDisplaced = () => queueMicrotask(() => this.#reopenIfDisplaced());
      this.#removeSecondName = addSecondName(this.path);
      this.#db.readIntoMemory();
      [this.#checked, this.#stampBackedUp] = [false, null];
      this.#update({ opening: ++this.#openings, ...NO_TROUBLE });
    } catch (error) {
      this.status = { ...this.status, behind };
      this.giveUp(faultOf(error));
      // The lock is released so that a later launch of the app can try to open the data.
      if (!this.#unsaved) this.#unlock();
    }
  }

  /** Stops using the live file without changing it, and reports the trouble in `status`. */
  giveUp(trouble: Fault): void {
    // If another program replaced the file, the error is no proof of damage, so the folder is just reopened.
    if (this.#reopenIfDisplaced()) return;
    if (this.#db) this.#tryToDisconnect();
    const [held, isUnsaved] = [unansweredCopies(this.path), this.#unsaved && true];
    this.#update({ opening: 0, trouble, backupFault: undefined, held, isUnsaved });
  }

  /** If another program has changed the open file, this saves a copy of the app's data, reopens and returns true. */
  #reopenIfDisplaced(): boolean {
    if (!this.#db?.isDisplaced()) return false;
    void this.open();
    return true;
  }

  get needsMaintenance(): boolean {
    return this.#db !== undefined && (!this.#checked || changeStampOf(this.#db.sqlite) !== this.#stampBackedUp);
  }

  /** Checks the live file once per opening, and makes any backup that is due. A player's job interrupts this. */
  maintain(): Promise<void> {
    return this.#queue.inBackground(async (run) => {
      if (this.#lock) await clearDrafts(this.path);
      this.#reopenIfDisplaced();
      const db = this.#db;
      if (!db) return;
      const isStale = (): boolean => this.#reopenIfDisplaced() || this.#db !== db;
      try {
        const stamp = changeStampOf(db.sqlite);
        if (!this.#checked) await run('examine', liveFile(this.path));
        if (isStale()) return;
        this.#checked = true;
        const made = await run('backUpIfOwed', this.path);
        // If the file was replaced during the backup, the backup may be a mixture of two databases, so it is deleted.
        if (isStale()) return void (made && rmSync(made));
        this.#stampBackedUp = stamp;
        this.#update({ backupFault: undefined });
        if (db.hasRoomToGiveBack && db.isQuickToCompact)
          await (this.#compacting = this.#lend((loan) => run('compact', loan)).catch(() => undefined));
      } catch (error) {
        const fault = faultOf(error);
        if (isStale() || fault.code === 'interrupted') return;
        if (fault.code === 'dataBehind') return void this.open();
        // Damage reported with a file's name is in the new backup, so the live file is only checked again next time.
        if (fault.code === 'dataDamaged' && !fault.file) return this.giveUp(fault);
        this.#checked &&= fault.code !== 'dataDamaged';
        this.#update({ backupFault: fault });
      } finally {
        this.#db?.checkpoint();
      }
    });
  }

  /** Looks for a change to the file, and retries any checkpoint that another program's reading has held up. */
  retryCheckpoint(): void {
    this.#reopenIfDisplaced();
    if (this.#db?.owesCheckpoint) this.#db.checkpoint();
    this.#db?.readIntoMemory();
  }

  /** The result is null if the backup is damaged. */
  examine(file: string): Promise<BackupContents | null> {
    return this.#queue.inBackground((run) =>
      run('examine', file).catch((error) => (faultOf(error).code === 'interrupted' ? Promise.reject(error) : null)),
    );
  }

  backUpTo(file: string): Promise<void> {
    return this.#work('backingUp', async (run) => {
      const db = this.#held;
      await buildWhole(file, (target) =>
        run('copyChecked', { source: liveFile(this.path), target }).finally(() => {
          // If the file was replaced during the copy, the copy may be a mixture of two databases, so it is refused.
          if (this.#reopenIfDisplaced() || this.#db !== db) throw new Refusal('dataClosed');
        }),
      );
    });
  }

  deleteProfile(profileId: number): Promise<void> {
    const input = { profileId, guestName: this.guestName?.() };
    return this.#work('deleting', (run) => this.#lend((loan) => run('deleteProfile', { ...loan, ...input })));
  }

  importFiles(sources: Source[]): Promise<ImportReport> {
    return this.#work('importing', (run) => this.#lend((loan) => run('importFiles', { ...loan, sources })));
  }

  /** Only a long game is rewritten in a job, because starting a job is slower than rewriting a game of usual length. */
  async rewrite(rewrite: Rewrite): Promise<unknown> {
    if (!isLong(this.db, rewrite)) return applyRewrite(this.db, rewrite);
    return this.#work('rewriting', (run) => this.#lend((loan) => run('rewrite', { ...loan, rewrite })));
  }

  // Lets a job's process write to the live file. The job watches the file meanwhile, and refuses with `dataClosed` if
  // another program changes it.
  async #lend<T>(job: (loan: Loan) => Promise<T>): Promise<T> {
    const db = this.#held;
    let isTrusted = true;
    try {
      return await job({ file: liveFile(this.path), mark: db.lend() });
    } catch (error) {
      isTrusted = faultOf(error).code !== 'dataClosed';
      throw error;
    } finally {
      db.takeBack(isTrusted);
      this.#reopenIfDisplaced();
    }
  }

  /** `restore`, `startAfresh` and `goOn` return the path where the replaced data was kept. */
  restore(backup: string): Promise<string | undefined> {
    return this.#replace('restoring', 'before-restore', backup).catch((error) => {
      throw faultOf(error).code === 'dataDamaged' ? new Refusal('backupDamaged', {}, backup) : error;
    });
  }

  startAfresh(): Promise<string | undefined> {
    return this.#replace('starting', 'before-fresh-start');
  }

  // Goes on with live data that is older than a backup. The file is restored from itself, so it is checked and a kill
  // does no harm.
  goOn(): Promise<string | undefined> {
    return this.#replace('continuing', 'behind', liveFile(this.path));
  }

  stopJobs(): Promise<void> {
    return this.#queue.stop();
  }

  async close(): Promise<void> {
    await this.stopJobs();
    await this.#compacting;
    if (this.#db?.hasDeleted && !this.#db.isDisplaced() && this.#db.isQuickToCompact) this.#db.compact();
    // The checkpoint is explicit, because SQLite skips its own on closing while a job still has the file open.
    this.#db?.checkpoint();
    this.#tryToDisconnect();
    // An unsaved database leaves its log and hard link on the disk, from which the next start rescues the data.
    this.#unsaved?.close();
    this.#unsaved = undefined;
    this.#unlock();
  }

  /** Every replacement of the live file uses this method, which completes the new file before it moves the old one. */
  #replace(task: Task, reason: string, source?: string): Promise<string | undefined> {
    return this.#work(task, async (run) => {
      if (this.#unsaved) this.#disconnect();
      if (!this.#lock) this.#takeLock();
      const [folder, { trouble, behind }] = [this.path, this.status];
      const draft = freshDraft(folder);
      try {
        // A fresh start keeps the player's language and theme.
        const appearance = source ? undefined : appearanceOf(this.preferences);
        await run('prepare', { folder, source, draft, appearance });
        // A restore over sound data preserves no backups, because that data holds all that they do and is itself kept.
        if (trouble || !source) await run('keepBackups', { folder, ahead: behind?.backups ?? [] });
      } catch (error) {
        freshDraft(folder);
        throw error;
      }
      const wasOpen = this.#db !== undefined;
      try {
        this.#disconnect();
        const target = realFile(folder);
        const kept = setAside(folder, reason);
        renameWithRetry(draft, target);
        markAnswered(folder);
        void this.open();
        return kept;
      } catch (error) {
        if (wasOpen) void this.open();
        throw error;
      }
    });
  }

  #work<T>(task: Task, job: (run: Run) => Promise<T>): Promise<T> {
    const noticing = (run: Run): Promise<T> => (this.#reopenIfDisplaced(), job(run));
    return this.#queue
      .inForeground(noticing, (progress) => this.#update({ work: progress && { task, ...progress } }))
      .finally(() => this.#db?.checkpoint());
  }

  /** The lock is taken afresh each time, because the folder may have been repaired or replaced. */
  #takeLock(): void {
    this.#unlock();
    if (!this.#claim()) throw new Refusal('dataOpenElsewhere');
    this.#lock = lockDatabase(this.path);
  }

  #unlock(): void {
    this.#lock?.close();
    this.#lock = undefined;
  }

  // Closes the database, first copying its data to `kept/` if its file was replaced. If the copy fails, this throws and
  // the database stays open.
  #disconnect(): void {
    const db = this.#db ?? this.#unsaved;
    if (!db) return;
    this.#db = undefined;
    this.#lastSettings = settingsIfReadable(() => settingRows(db.sqlite)) ?? this.#lastSettings;
    if (this.#unsaved || db.isDisplaced()) {
      this.#unsaved = db;
      db.checkpoint();
      keepHeld(this.path, db.sqlite);
      this.#unsaved = undefined;
      db.closeWithoutLog();
    } else db.close();
    this.#removeSecondName?.();
  }

  #tryToDisconnect(): void {
    try {
      this.#disconnect();
    } catch {
      // The database stays open as `#unsaved`, so the error loses no data.
    }
  }

  #update(changes: Partial<DataStatus>): void {
    this.status = { ...this.status, ...changes };
    this.onStatus?.();
  }
}
