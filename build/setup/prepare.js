// This script prepares the temporary clone that npm packs when it installs the app from a git URL.
//
// With --global, npm also runs the clone's own install globally. That leaves out the packages that the build needs, and
// replaces the destination folder with a link to the clone. This script repairs both faults. Anything that npm unpacked
// into the destination meanwhile would be lost, so package.json has `bundleDependencies`, which makes npm finish this
// package before it unpacks any other.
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
