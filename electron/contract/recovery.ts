import type { Fault } from '../../engine/core/refusal.ts';

/** The reason says why a copy was put in `kept/`. `other` means that an older version or the player put it there. */
export type KeptReason = 'held' | 'restore' | 'afresh' | 'upgrade' | 'backup' | 'other';

export interface Backup {
  file: string;
  /** A `kept` backup was set aside when the live database was replaced, and the app never deletes it. */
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
  /** The share of the work done runs from 0 to 1, and is absent if the job cannot measure it. */
  share?: number;
}

export type Task =
  'upgrading' | 'restoring' | 'starting' | 'continuing' | 'backingUp' | 'deleting' | 'importing' | 'rewriting';

export interface DataStatus {
  /** This number goes up whenever a database is opened, and is zero while none is open. */
  opening: number;
  trouble?: Fault;
  /** `behind` is set if backups hold something that the live file lacks. */
  behind?: { file: string; backups: string[] };
  // `held` is set from when another program changes the open database until the player chooses which data to use. It
  // lists the saved copies of the app's own data, the latest first, and is empty if no copy could be made.
  held?: string[];
  /** The app could not write a copy of its data (`trouble` says why), but still has it and can try again. */
  isUnsaved?: boolean;
  work?: JobProgress & { task: Task };
  backupFault?: Fault;
}

export interface ImportReport {
  /** This id belongs to the game of the first record, whether or not that game had been imported before. */
  gameId?: number;
  added: number;
  /** This many games had been imported before, and were not added again. */
  known: number;
  refused: number;
  /** Only the first few refused records have their faults listed. */
  faults: Fault[];
}
