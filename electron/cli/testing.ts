import { spawnSync } from 'node:child_process';

/** A process that has ended is listed until its parent collects it, which in a container may be never. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  return !spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout?.includes('Z');
}
