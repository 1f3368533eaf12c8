// This file builds the Debian package with dpkg-deb, because electron-builder's own deb target has to download tools.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from '../setup/run.ts';
import { ELECTRON_LIBRARIES } from '../setup/system-packages.ts';
import { ICON_SIZES, iconFile, LICENCES_FILE } from './config.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name, version, description, author } = manifest;
const STAGE = '.cache/deb';

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Hook & Dice
Comment=${description}
Exec=/usr/bin/${name} %U
Icon=${name}
Categories=Game;BoardGame;CardGame;
StartupWMClass=${name}
`;

const output = (command: string, ...args: string[]): string => execFileSync(command, args, { encoding: 'utf8' }).trim();

function staged(path: string): string {
  const file = join(STAGE, path);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

function control(architecture: string): string {
  return `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${parseInt(output('du', '-sk', STAGE))}
Depends: ${ELECTRON_LIBRARIES.join(', ')}
Recommends: fonts-noto-cjk
Section: games
Priority: optional
Description: ${description}
 Golden Hook Fishing, Land Monopoly and Casino Monopoly, with saved profiles.
`;
}

export function buildDeb(unpacked: string): void {
  rmSync(STAGE, { recursive: true, force: true });
  cpSync(unpacked, staged(`usr/lib/${name}`), { recursive: true });
  symlinkSync(`../lib/${name}/${name}`, staged(`usr/bin/${name}`));
  writeFileSync(staged(`usr/share/applications/${name}.desktop`), DESKTOP_ENTRY);
  for (const size of ICON_SIZES)
    cpSync(iconFile(size), staged(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`));
  cpSync('LICENSE', staged(`usr/share/doc/${name}/copyright`));
  cpSync(LICENCES_FILE, staged(`usr/share/doc/${name}/THIRD-PARTY-LICENSES.md`));
  const architecture = output('dpkg', '--print-architecture');
  writeFileSync(staged('DEBIAN/control'), control(architecture));

  run('chmod', ['-R', 'u=rwX,go=rX', STAGE]);
  // Where users may not create namespaces, Chromium builds its sandbox through this helper, which must be setuid root.
  chmodSync(staged(`usr/lib/${name}/chrome-sandbox`), 0o4755);
  run('dpkg-deb', [
    '--root-owner-group',
    '-Zxz',
    '-z3',
    '--build',
    STAGE,
    `release/${name}_${version}_${architecture}.deb`,
  ]);
  rmSync(STAGE, { recursive: true });
}
