import Sqlite from 'better-sqlite3';
import { Refusal, type Fault } from '../../engine/refusal.ts';
import { isDamage } from '../storage/inspect.ts';
import { log, logError } from './log.ts';

function codeOf(error: unknown): string {
  if (isDamage(error)) return 'damagedInUse';
  if (!(error instanceof Sqlite.SqliteError)) return 'unexpected';
  if (error.code === 'SQLITE_FULL') return 'diskFull';
  return /^SQLITE_(IOERR|READONLY|BUSY|LOCKED|CANTOPEN|PERM)/.test(error.code) ? 'writeFailed' : 'unexpected';
}

/** Logs an error, and says what the player should be told of it. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) {
    void log('warn', error.message);
    return error.fault;
  }
  logError(error);
  return { code: codeOf(error), params: { detail: error instanceof Error ? error.message : String(error) } };
}
