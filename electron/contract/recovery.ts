// The data folder, as the page sees it.
import type { Fault } from '../../engine/core/refusal.ts';

/** What a copy in `kept/` was set aside by. `other` is a file that an older version or the player put there. */
export type KeptReason = 'held' | 'restore' | 'afresh' | 'upgrade' | 'backup' | 'other';

export interface Backup {
  file: string;
  /** `kept` is what was set aside for good when the live file was replaced. */
  kind: 'automatic' | 'kept';
  reason?: KeptReason;
  time: number;
}

export interface BackupContents {
  profiles: number;
  games: number;
}

export interface JobProgress {
  stage: 'copying' | 'checking' | 'working';
  /** From 0 to 1, where it can be told. */
  share?: number;
}

export type Task =
  'upgrading' | 'restoring' | 'starting' | 'continuing' | 'backingUp' | 'deleting' | 'importing' | 'rewriting';

export interface DataStatus {
  /** Goes up whenever a database is opened. Zero while there is none. */
  opening: number;
  /** Why the data cannot be used. */
  trouble?: Fault;
  /** The live file, and the backups that hold something which it lacks. */
  behind?: { file: string; backups: string[] };
  /**
   * Set while the player has yet to answer for a file that changed under the app. It lists the copies of what the app
   * held, the latest first, and is empty if none could be made.
   */
  held?: string[];
  /** What the app held could not be written, for the reason in `trouble`. The app has it still, and can try again. */
  isUnsaved?: boolean;
  work?: JobProgress & { task: Task };
  /** Why automatic backups are failing. */
  backupFault?: Fault;
}

export interface ImportReport {
  /** The first record's game, new or not. */
  gameId?: number;
  added: number;
  /** Games that had been imported before. */
  known: number;
  refused: number;
  /** The first few causes. */
  faults: Fault[];
}
