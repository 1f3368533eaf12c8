// The long work on the data. It runs in a process of its own, which quitting may end at any point.
import type { ImportReport } from '../contract/index.ts';
import { Database } from '../database/database.ts';
import { deleteProfile } from '../database/profiles.ts';
import { importFiles, type Source } from '../play/import.ts';
import { backUp, backUpIfOwed, examine, keepBackups, prepare, type Report } from './backups.ts';
import { checkPlainFiles } from './paths.ts';

async function withDatabase<T>(file: string, body: (db: Database) => T | Promise<T>): Promise<T> {
  checkPlainFiles(file);
  const db = new Database(file);
  try {
    return await body(db);
  } finally {
    db.close();
  }
}

export const DATA_JOBS = {
  examine,
  backUp,
  backUpIfOwed,
  prepare,
  keepBackups,
  deleteProfile: ({ file, profileId }: { file: string; profileId: number }, report: Report): Promise<void> =>
    withDatabase(file, (db) => deleteProfile(db, profileId, (share) => report({ stage: 'working', share }))),
  importFiles: ({ file, sources }: { file: string; sources: Source[] }, report: Report): Promise<ImportReport> =>
    withDatabase(file, (db) => importFiles(db, sources, (share) => report({ stage: 'working', share }))),
};

export type DataJobName = keyof typeof DATA_JOBS;
export type DataJobInput<Name extends DataJobName> = Parameters<(typeof DATA_JOBS)[Name]>[0];
export type DataJobOutput<Name extends DataJobName> = Awaited<ReturnType<(typeof DATA_JOBS)[Name]>>;

/** Settles only once the job has closed its files. An abort ends it at once, as `interrupted`. */
export type RunDataJob = <Name extends DataJobName>(
  name: Name,
  input: DataJobInput<Name>,
  options: { signal: AbortSignal; report?: Report },
) => Promise<DataJobOutput<Name>>;
