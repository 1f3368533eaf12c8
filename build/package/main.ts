// This script builds the current system's packages into release/, or with --unpacked only the app's folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import { isOnPath } from '../setup/run.ts';
import { ensureRuntime, runtimeVersion } from '../setup/runtime.ts';
import { ensureSystemPackages } from '../setup/system-packages.ts';
import { CONFIG, drawIcons, LICENCES_FILE, writeCommands } from './config.ts';
import { buildDeb } from './deb.ts';
import { layOutTree, removeTree } from './linux-tree.ts';
import { buildRpm } from './rpm.ts';
import { UNPACKED } from './unpacked.ts';

/** Joins the bundler's licences with that of SQLite's binding, which is not bundled. Electron ships its own. */
function gatherLicences(): void {
  const read = (file: string): string => readFileSync(file, 'utf8');
  const sections = [
    read('out/main/licences.md'),
    read('out/renderer/licences.md'),
    read('out/cli-licences.md'),
    `## better-sqlite3 (MIT)\n\nSQLite itself is in the public domain.\n\n${read('node_modules/better-sqlite3/LICENSE')}`,
  ];
  writeFileSync(LICENCES_FILE, sections.join('\n'));
}

const onlyUnpacked = process.argv.includes('--unpacked');
const onDebian = process.platform === 'linux' && isOnPath('dpkg-deb');

/** Linux packages the Electron that the tests ran on. Elsewhere electron-builder fetches one per architecture. */
function localRuntime(): Configuration {
  if (process.platform !== 'linux') return {};
  const runtime = ensureRuntime();
  return {
    electronDist: runtime.folder,
    electronVersion: runtimeVersion(runtime),
    afterPack: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true }),
  };
}

/** On macOS, electron-builder refuses an output path with the likes of `&` or `'`, so it gets a link to release/. */
function plainOutput(): Configuration {
  if (process.platform !== 'darwin') return {};
  const scratch = mkdtempSync(join(tmpdir(), 'hook-and-dice-'));
  process.once('exit', () => rmSync(scratch, { recursive: true }));
  const output = join(scratch, 'release');
  mkdirSync('release', { recursive: true });
  symlinkSync(resolve('release'), output);
  return { directories: { output } };
}

if (onDebian && !onlyUnpacked) {
  // The system's 7-Zip is installed here because electron-builder would otherwise download an archiver.
  ensureSystemPackages(['7zip', 'rpm']);
  // The highest level of compression takes minutes longer for little gain, so a middle level is the default.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5';
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= execFileSync('sh', ['-c', 'command -v 7zz || command -v 7z'], {
    encoding: 'utf8',
  }).trim();
}
drawIcons();
writeCommands();
gatherLicences();
await build({ dir: onlyUnpacked, publish: 'never', config: { ...CONFIG, ...localRuntime(), ...plainOutput() } });
if (process.platform === 'linux' && !onlyUnpacked) {
  // xz is slower than the archive's gzip at the same level, so it gets a lower one.
  const level = Math.max(0, Number(process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? 5) - 2);
  layOutTree(UNPACKED);
  if (isOnPath('rpmbuild')) buildRpm(level);
  if (onDebian) buildDeb(level);
  removeTree();
}
