// better-sqlite3 ships prebuilt binaries, and says with `gypfile: false` that there is nothing to compile. When npm
// before 11.16 installs from a lock file, it looks for that field only in the lock file, and without it fails on a
// machine with no compiler. npm drops the field whenever it writes the lock file, so this script puts it back.
import { readFileSync, writeFileSync } from 'node:fs';

const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const sqlite = lock.packages['node_modules/better-sqlite3'];

if (sqlite.gypfile !== false) {
  sqlite.gypfile = false;
  writeFileSync('package-lock.json', `${JSON.stringify(lock, null, 2)}\n`);
}
