import { spawnSync } from 'node:child_process';
import { fail, isOnPath, isRoot, run } from './run.ts';

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth', 'fonts-noto-core', 'fonts-noto-cjk'];

function installedPackages(): Set<string> {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const { stdout } = spawnSync('dpkg-query', ['--show', `--showformat=${format}`], { encoding: 'utf8' });
  const installed = stdout.split('\n').filter((line) => line.startsWith('installed '));
  // Newer releases rename libraries (libgtk-3-0t64) and provide the old names.
  return new Set(installed.flatMap((line) => line.split(/[\s,]+/)));
}

/** On Debian and its relatives: installs what is missing as root, and otherwise says how to. */
export function ensureSystemPackages(wanted: string[]): void {
  if (process.platform !== 'linux' || !isOnPath('dpkg-query')) return;
  const installed = installedPackages();
  const missing = wanted.filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  if (!isRoot) fail(`Some system packages are missing. Run:\n\n  sudo apt-get install ${missing.join(' ')}\n`);

  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}
