// Readies a clone that npm is about to pack for an install from a git URL.
//
// With --global, npm runs its inner install globally too. That installs none of the packages that
// the build needs, and swaps the folder being installed for a link to this temporary clone. Both are put right.
// Whatever npm unpacked into that folder meanwhile would be lost. So package.json has `bundleDependencies`, which
// makes npm finish with this package before it unpacks any other.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/hook-and-dice');
const inTemporaryClone = isGlobal === 'true' && basename(process.cwd()).startsWith('git-clone');

if (inTemporaryClone && existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
  const setAside = readdirSync(dirname(installed)).find((name) => name.startsWith('.hook-and-dice-'));
  if (setAside) {
    unlinkSync(installed);
    renameSync(join(dirname(installed), setAside), installed);
  }
}
if (!existsSync('node_modules/electron-vite')) execSync('npm run -s setup', { stdio: 'inherit' });
