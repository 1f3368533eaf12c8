// Installs the packages if they are missing or out of date. It runs before any of them exist, and on
// whichever Node the developer has, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';

const current = existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs >= statSync('package-lock.json').mtimeMs;

if (!current) {
  console.error('Installing packages…');
  // Standard output stays clean for `npm run -s cli`.
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
