// Data jobs are the slow work on the database. Each runs in a process of its own, which quitting may end at any point.
import { Refusal } from '../../engine/core/refusal.ts';
import type { ImportReport } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { deleteProfile } from '../database/profiles.ts';
import { importFiles, type Source } from '../play/import.ts';
import { applyRewrite, type Rewrite } from '../play/rewrites.ts';
import { backUpIfOwed, copyChecked, examine, keepBackups, prepare, type Report } from './backups.ts';
import { HeldDatabase, type Mark } from './held-database.ts';
import { checkPlainFiles } from './paths.ts';

/** A job borrows the live file. The mark lets it tell whether another program has since replaced that file. */
export interface Loan {
  file: string;
  mark: Mark;
}

async function withDatabase<T>({ file, mark }: Loan, body: (db: Database) => T | Promise<T>): Promise<T> {
  checkPlainFiles(file);
  const db = new HeldDatabase(file, mark);
  try {
    const result = await body(db);
    if (db.isOverwritten()) throw new Refusal('dataClosed');
    return result;
  } finally {
    db.close();
  }
}

export const DATA_JOBS = {
  examine,
  copyChecked: ({ source, target }: { source: string; target: string }, report: Report): Promise<void> =>
    copyChecked(source, target, report),
  backUpIfOwed,
  prepare,
  keepBackups,
  compact: (loan: Loan): Promise<void> => withDatabase(loan, (db) => db.compact()),
  deleteProfile: (
    { profileId, guestName, ...loan }: Loan & { profileId: number; guestName?: string },
    report: Report,
  ): Promise<void> =>
    withDatabase(loan, (db) => {
      deleteProfile(db, profileId, guestName, (share) => report({ stage: 'working', share }));
      report({ stage: 'working' });
      db.compact();
    }),
  rewrite: ({ rewrite, ...loan }: Loan & { rewrite: Rewrite }): Promise<unknown> =>
    withDatabase(loan, (db) => applyRewrite(db, rewrite)),
  importFiles: ({ sources, ...loan }: Loan & { sources: Source[] }, report: Report): Promise<ImportReport> =>
    withDatabase(loan, (db) => importFiles(db, sources, (share) => report({ stage: 'working', share }))),
};

export type DataJobName = keyof typeof DATA_JOBS;
export type DataJobInput<Name extends DataJobName> = Parameters<(typeof DATA_JOBS)[Name]>[0];
export type DataJobOutput<Name extends DataJobName> = Awaited<ReturnType<(typeof DATA_JOBS)[Name]>>;

/** The promise settles only once the job has closed its files. An abort ends the job at once, as `interrupted`. */
export type RunDataJob = <Name extends DataJobName>(
  name: Name,
  input: DataJobInput<Name>,
  options: { signal: AbortSignal; report?: Report },
) => Promise<DataJobOutput<Name>>;
