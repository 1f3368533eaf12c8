// Readies a clone that npm is about to pack for an install from a git URL.
//
// With --global, npm 11 runs its inner install globally too. That installs none of the packages that
// the build needs, and leaves a link to this temporary clone where the package is about to be unpacked.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/hook-and-dice');
const inTemporaryClone = isGlobal === 'true' && basename(process.cwd()).startsWith('git-clone');

if (inTemporaryClone && existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
  unlinkSync(installed);
  mkdirSync(installed);
}
if (!existsSync('node_modules/electron-vite')) await import('./install.js');
