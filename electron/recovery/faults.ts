import Sqlite from 'better-sqlite3';
import type { FaultCode } from '../../engine/core/codes.ts';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import { faultInFile } from '../files/faults.ts';

const SQLITE_FAULTS: [RegExp, FaultCode][] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'dataDamaged'],
  [/^SQLITE_FULL/, 'diskFull'],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'dataInUse'],
  [/^SQLITE_(IOERR|READONLY|CANTOPEN|PERM)/, 'writeFailed'],
];

/** The page translates a fault. The error's own message is in English, so only the log gets it. */
export function faultOf(error: unknown): Fault {
  const { path, code, name } = error as NodeJS.ErrnoException;
  const known = path === undefined ? error : faultInFile(path, error);
  if (known instanceof Refusal) return known.fault;
  const match = error instanceof Sqlite.SqliteError && SQLITE_FAULTS.find(([pattern]) => pattern.test(error.code));
  return { code: match ? match[1] : 'unexpected', params: { detail: code ?? name } };
}
