import { readFileSync, writeFileSync } from 'node:fs';

export const LICENCES_FILE = '.cache/THIRD-PARTY-LICENSES.md';

/** The bundler lists what it bundled. SQLite's binding is shipped whole, and Electron brings its own notices. */
export function gatherLicences(): void {
  const read = (file: string): string => readFileSync(file, 'utf8');
  const sections = [
    read('out/main/licences.md'),
    read('out/renderer/licences.md'),
    `## better-sqlite3 (MIT)\n\nSQLite itself is in the public domain.\n\n${read('node_modules/better-sqlite3/LICENSE')}`,
  ];
  writeFileSync(LICENCES_FILE, sections.join('\n'));
}
