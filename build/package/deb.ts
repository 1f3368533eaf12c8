// This file builds the Debian package with dpkg-deb, because electron-builder's own deb target has to download tools.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { run } from '../setup/run.ts';
import { ELECTRON_LIBRARIES } from '../setup/system-packages.ts';
import { BUILT_AT, DESCRIPTION, HOMEPAGE, MAINTAINER, SUMMARY, wrapped } from './about.ts';
import { addFile, settleModes, TREE } from './linux-tree.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name, version } = manifest;

// SQLite's binding sets the first two versions. dpkg-shlibdeps is not asked, since it gives only the names that the
// libraries have on the system that builds the package.
const DEPENDS = ['libc6 (>= 2.34)', 'libstdc++6 (>= 11)', 'libudev1', ...ELECTRON_LIBRARIES, 'xdg-utils'];

const output = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8', cwd: TREE }).trim();

export const control = (architecture: string, kilobytes: number): string => `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${MAINTAINER}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Recommends: fonts-noto-cjk
Section: games
Priority: optional
${HOMEPAGE ? `Homepage: ${HOMEPAGE}\n` : ''}Description: ${SUMMARY}
 ${DESCRIPTION.map((paragraph) => wrapped(paragraph).join('\n ')).join('\n .\n ')}
`;

const CHANGELOG = `${name} (${version}) stable; urgency=medium

  * Version ${version}. NEWS.gz lists the changes.

 -- ${MAINTAINER}  ${BUILT_AT.toUTCString().replace('GMT', '+0000')}
`;

/** This adds Debian's own files to the tree, so any other package must be built first. */
export function buildDeb(level: number): void {
  addFile(`usr/share/doc/${name}/changelog.gz`, CHANGELOG);
  addFile(`usr/share/lintian/overrides/${name}`, readFileSync('build/package/lintian-overrides'));
  addFile('DEBIAN/md5sums', `${output('find', 'usr', '-type', 'f', '-exec', 'md5sum', '{}', '+')}\n`);
  const architecture = output('dpkg', '--print-architecture');
  addFile('DEBIAN/control', control(architecture, parseInt(output('du', '-sk', 'usr'))));
  settleModes();
  const file = `release/${name}_${version}_${architecture}.deb`;
  run('dpkg-deb', ['--root-owner-group', '-Zxz', `-z${level}`, '--build', TREE, file]);
}
