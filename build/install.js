// Installs the packages if they are missing or out of date. It runs before any of them exist, and on
// whichever Node the developer has, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';
/** npm writes its two lock files a moment apart, in either order. */
const SAME_INSTALL_MS = 2000;

const ready =
  existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs + SAME_INSTALL_MS >= statSync('package-lock.json').mtimeMs;

if (!ready) {
  console.error('Installing packages…');
  // Standard output stays clean for `npm run -s cli`.
  const { status } = spawnSync('npm ci --global=false --include=dev --loglevel=error', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
