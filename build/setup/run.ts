import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** A problem with the machine, told in a sentence and not as a stack trace. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function succeeds(command: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0;
}

/** Ends this script if the command fails. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function isOnPath(command: string): boolean {
  return !spawnSync(command, ['--help'], { stdio: 'ignore' }).error;
}

export const isRoot = process.getuid?.() === 0;

/** One word of a command that is printed for a POSIX shell. */
export function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
