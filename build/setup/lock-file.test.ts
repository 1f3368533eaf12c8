import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };

test('the lock file keeps npm 10 from compiling SQLite (`npm run dependencies` mends it)', () => {
  expect(lock.packages['node_modules/better-sqlite3']).toHaveProperty('gypfile', false);
});

test('the lock file names no registry', () => {
  expect(Object.values(lock.packages).filter((entry) => 'resolved' in entry)).toEqual([]);
});

test('the package has the version that the changelog begins with, so that apt upgrades to it', () => {
  expect(/^## (.*)$/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1]).toBe(lock.version);
  expect(JSON.parse(readFileSync('package.json', 'utf8')).version).toBe(lock.version);
});
