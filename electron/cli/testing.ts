import { spawnSync } from 'node:child_process';

/** A zombie process counts as ended, because in a container its parent may never collect it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  return !spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout?.includes('Z');
}
