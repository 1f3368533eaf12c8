import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { Configuration } from 'electron-builder';
import { RECORD_EXTENSION } from '../../electron/files/record-extension.ts';
import { BATCH_FILE, shellScript } from './command.ts';
import { LINUX_PROGRAM } from './unpacked.ts';

const ICON_FOLDER = '.cache/icons';
export const LICENCES_FILE = '.cache/THIRD-PARTY-LICENSES.md';
export const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512, 1024];

export function iconFile(size: number): string {
  return join(ICON_FOLDER, `${size}x${size}.png`);
}

export function drawIcons(): void {
  mkdirSync(ICON_FOLDER, { recursive: true });
  for (const size of ICON_SIZES) {
    const drawing = new Resvg(readFileSync('build/package/icon.svg'), {
      fitTo: { mode: 'width', value: size },
      font: { loadSystemFonts: false },
    });
    writeFileSync(iconFile(size), drawing.render().asPng());
  }
}

const SQLITE = 'node_modules/better-sqlite3';
const COMMAND_FOLDER = '.cache/commands';

export function writeCommands(): void {
  mkdirSync(COMMAND_FOLDER, { recursive: true });
  const write = (name: string, text: string): void => writeFileSync(join(COMMAND_FOLDER, name), text, { mode: 0o755 });
  write('linux', shellScript(LINUX_PROGRAM, 'linux'));
  write('mac', shellScript('../../MacOS/Hook & Dice', 'darwin'));
  write('windows', BATCH_FILE);
}

/** Windows and macOS know a file only by its extension, and `.json` is not this app's to claim. */
const fileAssociations = { ext: RECORD_EXTENSION, name: 'Hook and Dice record', role: 'Viewer' };

/** A platform's list of files replaces the common list and does not extend it, so each list must be complete. */
function filesFor(platform: NodeJS.Platform): string[] {
  return [
    'out/**',
    '!out/**/*licences.md',
    '!node_modules/node-addon-api',
    `!${SQLITE}/{deps,src,build}/**`,
    `!${SQLITE}/prebuilds/!(${platform}-\${arch}).node`,
  ];
}

export const CONFIG: Configuration = {
  appId: 'hook-and-dice',
  productName: 'Hook & Dice',
  artifactName: 'hook-and-dice-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release' },
  // SQLite's binding uses N-API, so its prebuilt binary loads in Electron without being rebuilt.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  extraResources: [
    'LICENSE',
    { from: LICENCES_FILE, to: 'THIRD-PARTY-LICENSES.md' },
    { from: iconFile(256), to: 'icon.png' },
  ],
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // The app is signed again, since changing a fuse breaks the ad hoc signature that Apple silicon requires.
    resetAdHocDarwinSignature: true,
  },
  linux: {
    executableName: LINUX_PROGRAM,
    target: 'tar.gz',
    category: 'Game',
    icon: ICON_FOLDER,
    files: filesFor('linux'),
    extraFiles: { from: join(COMMAND_FOLDER, 'linux'), to: 'hook-and-dice' },
  },
  win: {
    executableName: 'hook-and-dice',
    target: 'nsis',
    icon: iconFile(256),
    files: filesFor('win32'),
    extraFiles: { from: join(COMMAND_FOLDER, 'windows'), to: 'bin/hook-and-dice.cmd' },
    fileAssociations,
  },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },
  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.board-games',
    icon: iconFile(1024),
    minimumSystemVersion: '13.0',
    identity: '-',
    hardenedRuntime: false,
    files: filesFor('darwin'),
    extraResources: { from: join(COMMAND_FOLDER, 'mac'), to: 'bin/hook-and-dice' },
    fileAssociations,
  },
};
