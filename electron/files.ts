// Reading the player's files, for the app and the command line alike.
import { readFileSync, statSync } from 'node:fs';
import { readRecord, RECORD_LIMITS } from '../engine/read-record.ts';
import type { GameRecord } from '../engine/record.ts';
import { Refusal } from '../engine/refusal.ts';

const SYSTEM_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'noFile',
  ENOTDIR: 'noFile',
  EISDIR: 'isFolder',
  EACCES: 'noAccess',
  EPERM: 'noAccess',
  EROFS: 'noAccess',
  ENOSPC: 'diskFull',
  SQLITE_FULL: 'diskFull',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'notText',
};

/** Names the file in whatever goes wrong with it. A bug passes through as it is. */
export function blame(file: string, error: unknown): unknown {
  if (error instanceof Refusal) return new Refusal(error.fault.code, error.fault.params, error.fault.file ?? file);
  const { code } = error as NodeJS.ErrnoException;
  return code ? new Refusal(SYSTEM_FAULTS[code] ?? 'fileFailed', { detail: code }, file) : error;
}

export function withFile<T>(file: string, body: () => T): T {
  try {
    return body();
  } catch (error) {
    throw blame(file, error);
  }
}

export function checkSize(bytes: number): void {
  if (bytes > RECORD_LIMITS.bytes) throw new Refusal('tooLarge', { limit: RECORD_LIMITS.bytes / 2 ** 20 });
}

/** Drops a byte-order mark. */
export function textOf(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  if (text.trim() === '') throw new Refusal('emptyFile');
  return text;
}

export function readTextFile(file: string): string {
  checkSize(statSync(file).size);
  return textOf(readFileSync(file));
}

export function readRecordFile(file: string): GameRecord {
  return readRecord(readTextFile(file));
}
