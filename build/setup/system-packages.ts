import { spawnSync } from 'node:child_process';
import { fail, isOnPath, isRoot, quoted, run } from './run.ts';

// These entries use Debian's syntax for dependencies, where `|` separates alternatives. Ubuntu 24.04 and Debian
// 13 renamed some libraries. The new name comes first, because there the old name may install a different
// package that does not work.
export const ELECTRON_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxss1',
  'libxtst6',
];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth', 'fonts-noto-core', 'fonts-noto-cjk'];
// Only `npm run test:long` needs these.
export const DESKTOP = ['openbox', 'xdotool', 'dbus'];
export const SCREEN_READER = ['orca', 'at-spi2-core', 'gsettings-desktop-schemas', 'x11-xkb-utils', 'procps'];
export const BROWSER = ['chromium'];

/** Returns the names of the installed packages, and also the other names that they provide. */
function installedPackages(): Set<string> {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const { stdout } = spawnSync('dpkg-query', ['--show', `--showformat=${format}`], { encoding: 'utf8' });
  const installed = stdout.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(installed.flatMap((line) => line.split(/[\s,]+/)));
}

/** On Debian and its relatives, installs any missing packages if run as root, and otherwise tells the user how to. */
export function ensureSystemPackages(wanted: string[]): void {
  if (process.platform !== 'linux' || !isOnPath('dpkg-query')) return;
  const installed = installedPackages();
  const missing = wanted.filter((names) => !names.split(' | ').some((name) => installed.has(name)));
  if (missing.length === 0) return;
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get satisfy ${missing.map(quoted).join(' ')}`;
    fail(`Some system packages are missing. Run:\n\n  ${command}\n`);
  }

  console.error(`Installing system packages with apt-get: ${missing.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['satisfy', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}
