// The data folder, as the page sees it.
import type { Fault } from '../../engine/core/refusal.ts';

export interface Backup {
  file: string;
  /** `kept` is what was set aside for good when the live file was replaced. */
  kind: 'automatic' | 'kept';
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

export type Task = 'upgrading' | 'restoring' | 'starting' | 'continuing' | 'backingUp' | 'deleting' | 'importing';

export interface DataStatus {
  /** Goes up whenever a database is opened. Zero while there is none. */
  opening: number;
  /** Why the data cannot be used. */
  trouble?: Fault;
  /** The live file, and the backups that hold something which it lacks. */
  behind?: { file: string; backups: string[] };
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
