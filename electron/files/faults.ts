import type { FaultCode } from '../../engine/core/codes.ts';
import { Refusal } from '../../engine/core/refusal.ts';

const SYSTEM_FAULTS: Partial<Record<string, FaultCode>> = {
  ENOENT: 'noFile',
  ENOTDIR: 'noFile',
  EEXIST: 'notFolder',
  EISDIR: 'isFolder',
  EACCES: 'noAccess',
  EPERM: 'noAccess',
  EROFS: 'noAccess',
  EBUSY: 'inUse',
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  SQLITE_FULL: 'diskFull',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'notText',
};

/** Turns a refusal or system error into a refusal that names the file. Any other error is a bug, and is unchanged. */
export function faultInFile(file: string, error: unknown): unknown {
  if (error instanceof Refusal) return new Refusal({ ...error.fault, file: error.fault.file ?? file });
  const { code } = error as NodeJS.ErrnoException;
  return code ? new Refusal({ code: SYSTEM_FAULTS[code] ?? 'fileFailed', params: { detail: code }, file }) : error;
}

export function withFile<T>(file: string, body: () => T): T {
  try {
    return body();
  } catch (error) {
    throw faultInFile(file, error);
  }
}
