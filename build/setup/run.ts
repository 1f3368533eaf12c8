import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** Ends the script with a plain message, since a stack trace does not help with a problem of the user's machine. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function succeeds(command: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0;
}

export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function isOnPath(command: string): boolean {
  return !spawnSync(command, ['--help'], { stdio: 'ignore' }).error;
}

export const isRoot = process.getuid?.() === 0;

/** Quotes one word of a command, if necessary, so that the user can paste the command into a POSIX shell. */
export function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
