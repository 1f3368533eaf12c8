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

/**
 * The player's data: open, being replaced, or in trouble. Which of those follows from what is in the folder, and
 * nothing is remembered, so a kill may land anywhere.
 */
export class DataFolder {
  readonly path: string;
  status: DataStatus = { opening: 0 };
  onStatus?: () => void;
  /** What a deleted profile's seats are called in the games that stay, in the player's language. */
  guestName?: () => string;
  readonly #queue: DataJobQueue;
  readonly #claim: () => boolean;
  /** Held whenever the database is open or being replaced. */
  #lock?: Lock;
  #db?: HeldDatabase;
  /** A database that has lost its file, and stays open until what it holds has been written elsewhere. */
  #unsaved?: HeldDatabase;
  #removeSecondName?: () => void;
  /** While no database is open, the window still needs somewhere to keep its language and theme. */
  #standIn?: Database;
  #lastSettings?: unknown[];
  #openings = 0;
  #checked = false;
  #compacting?: Promise<void>;
  #stampBackedUp?: string | null = null;

  /** `claim` is asked before the lock is taken, and is false if it knows that another app has the folder. */
  constructor(path: string, runDataJob: RunDataJob, claim = () => true) {
    this.path = path;
    this.#claim = claim;
    this.#queue = new DataJobQueue(runDataJob);
  }

  /** Not to be kept: a restore replaces it. */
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

  /** Unless the file needs an upgrade, all is done by the time that this returns its promise. */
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
      // The move that found the change is finished first, and is on the disk before the page hears of it.
      this.#db.onDisplaced = () => queueMicrotask(() => this.#notice());
      this.#removeSecondName = addSecondName(this.path);
      this.#db.readIntoMemory();
      [this.#checked, this.#stampBackedUp] = [false, null];
      this.#update({ opening: ++this.#openings, ...NO_TROUBLE });
    } catch (error) {
      this.status = { ...this.status, behind };
      this.giveUp(faultOf(error));
      // Releasing the lock lets a later launch try.
      if (!this.#unsaved) this.#unlock();
    }
  }

  /** Stops using the live file, and leaves it as it is. */
  giveUp(trouble: Fault): void {
    // An error that came of reading someone else's file says nothing of either's health.
    if (this.#notice()) return;
    if (this.#db) this.#tryToDisconnect();
    const [held, isUnsaved] = [unansweredCopies(this.path), this.#unsaved && true];
    this.#update({ opening: 0, trouble, backupFault: undefined, held, isUnsaved });
  }

  /** Whether the file has changed under the app. If so, what the app held is kept, and the folder is opened again. */
  #notice(): boolean {
    if (!this.#db?.isDisplaced()) return false;
    void this.open();
    return true;
  }

  /** Whether `maintain` has anything to do. */
  get needsMaintenance(): boolean {
    return this.#db !== undefined && (!this.#checked || changeStampOf(this.#db.sqlite) !== this.#stampBackedUp);
  }

  /** Checks the live file once for each opening, and makes the backup that is owed. It gives way to any other work. */
  maintain(): Promise<void> {
    return this.#queue.inBackground(async (run) => {
      if (this.#lock) await clearDrafts(this.path);
      this.#notice();
      const db = this.#db;
      if (!db) return;
      const isStale = (): boolean => this.#notice() || this.#db !== db;
      try {
        const stamp = changeStampOf(db.sqlite);
        if (!this.#checked) await run('examine', liveFile(this.path));
        if (isStale()) return;
        this.#checked = true;
        const made = await run('backUpIfOwed', this.path);
        // The job read the file by its name, so it may have copied a mixture of two.
        if (isStale()) return void (made && rmSync(made));
        this.#stampBackedUp = stamp;
        this.#update({ backupFault: undefined });
        if (db.hasRoomToGiveBack && db.isQuickToCompact)
          await (this.#compacting = this.#lend((loan) => run('compact', loan)).catch(() => undefined));
      } catch (error) {
        const fault = faultOf(error);
        if (isStale() || fault.code === 'interrupted') return;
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

  /** Looks for a change of the file, and retries a checkpoint, which another program's reading can hold up for long. */
  retryCheckpoint(): void {
    this.#notice();
    if (this.#db?.owesCheckpoint) this.#db.checkpoint();
    this.#db?.readIntoMemory();
  }

  /** Null if the backup is not sound. */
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
          // The job read the file by its name, so it may have copied a mixture of two.
          if (this.#notice() || this.#db !== db) throw new Refusal('dataClosed');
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

  /** Copies, abandons or deletes a saved game. Starting a job takes longer than an ordinary game does. */
  async rewrite(rewrite: Rewrite): Promise<unknown> {
    if (!isLong(this.db, rewrite)) return applyRewrite(this.db, rewrite);
    return this.#work('rewriting', (run) => this.#lend((loan) => run('rewrite', { ...loan, rewrite })));
  }

  /** Lets a job write to the live file. The job watches the file meanwhile, and refuses with `dataClosed` if it changed. */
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
      this.#notice();
    }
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
    await this.#compacting;
    if (this.#db?.hasDeleted && !this.#db.isDisplaced() && this.#db.isQuickToCompact) this.#db.compact();
    // A job whose process has not yet ended keeps SQLite from folding its log into the file as it closes.
    this.#db?.checkpoint();
    this.#tryToDisconnect();
    // Its log and its second name stay, and the next start makes the copy from those.
    this.#unsaved?.close();
    this.#unsaved = undefined;
    this.#unlock();
  }

  /** Every replacement of the live file goes through here. The new file is complete before anything is moved. */
  #replace(task: Task, reason: string, source?: string): Promise<string | undefined> {
    return this.#work(task, async (run) => {
      if (this.#unsaved) this.#disconnect();
      if (!this.#lock) this.#takeLock();
      const [folder, { trouble, behind }] = [this.path, this.status];
      const draft = freshDraft(folder);
      try {
        // A fresh start goes on in the language that it was asked for in.
        const appearance = source ? undefined : appearanceOf(this.preferences);
        await run('prepare', { folder, source, draft, appearance });
        // Data that is in use holds all that its backups do, and is about to be kept itself.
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
    const noticing = (run: Run): Promise<T> => (this.#notice(), job(run));
    return this.#queue
      .inForeground(noticing, (progress) => this.#update({ work: progress && { task, ...progress } }))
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

  /** Every closing of the database goes through here. It throws, and closes nothing, if that would drop any data. */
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
      // The database is now `#unsaved`.
    }
  }

  #update(changes: Partial<DataStatus>): void {
    this.status = { ...this.status, ...changes };
    this.onStatus?.();
  }
}
