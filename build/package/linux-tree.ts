// This is the tree of files that the .deb and the .rpm both install.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run } from '../setup/run.ts';
import { ICON_SIZES, iconFile, LICENCES_FILE } from './config.ts';
import { APPSTREAM, APPSTREAM_ID, desktopEntry, MIME_INFO } from './desktop-files.ts';
import { manPage } from './man-page.ts';
import { LINUX_PROGRAM } from './unpacked.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name } = manifest;
export const TREE = '.cache/linux-tree';
const APP = `usr/lib/${name}`;

function staged(path: string): string {
  const file = join(TREE, path);
  mkdirSync(dirname(file), { recursive: true, mode: 0o755 });
  return file;
}

/** A file whose name ends in `.gz` is compressed. */
export function addFile(path: string, content: string | Buffer): void {
  writeFileSync(staged(path), path.endsWith('.gz') ? gzipSync(content, { level: 9 }) : content);
}

export function settleModes(): void {
  run('chmod', ['-R', 'u=rwX,go=rX', TREE]);
  for (const file of readdirSync(join(TREE, APP), { recursive: true, encoding: 'utf8' }))
    if (/\.(so[.\d]*|node)$/.test(file)) chmodSync(join(TREE, APP, file), 0o644);
  // Where users may not create namespaces, Chromium builds its sandbox through this helper, which must be setuid root.
  chmodSync(join(TREE, APP, 'chrome-sandbox'), 0o4755);
}

export const removeTree = (): void => rmSync(TREE, { recursive: true, force: true });

export function layOutTree(unpacked: string): void {
  removeTree();
  cpSync(unpacked, staged(APP), { recursive: true });
  symlinkSync(`../lib/${name}/${name}`, staged(`usr/bin/${name}`));
  // The menu starts the program itself, since the command's script would only add to the start.
  addFile(`usr/share/applications/${name}.desktop`, desktopEntry(`/${APP}/${LINUX_PROGRAM}`));
  addFile(`usr/share/mime/packages/${name}.xml`, MIME_INFO);
  addFile(`usr/share/metainfo/${APPSTREAM_ID}.metainfo.xml`, APPSTREAM);
  addFile(`usr/share/man/man6/${name}.6.gz`, manPage());
  for (const size of ICON_SIZES)
    addFile(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`, readFileSync(iconFile(size)));
  addFile(`usr/share/doc/${name}/copyright`, readFileSync('LICENSE'));
  addFile(`usr/share/doc/${name}/NEWS.gz`, readFileSync('CHANGELOG.md'));
  addFile(`usr/share/doc/${name}/THIRD-PARTY-LICENSES.md`, readFileSync(LICENCES_FILE));
  settleModes();
}
