// better-sqlite3 ships its binaries, and says with `gypfile: false` that there is nothing to compile. Installing from a
// lock file, npm before 11.16 looks for that field only there, and fails on a machine with no compiler. npm also drops
// the field whenever it writes the lock file, so this puts it back.
import { readFileSync, writeFileSync } from 'node:fs';

const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const sqlite = lock.packages['node_modules/better-sqlite3'];

if (sqlite.gypfile !== false) {
  sqlite.gypfile = false;
  writeFileSync('package-lock.json', `${JSON.stringify(lock, null, 2)}\n`);
}
