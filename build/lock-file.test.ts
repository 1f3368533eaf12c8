import { expect, test } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };

test('the lock file keeps npm 10 from compiling SQLite (`npm run dependencies` mends it)', () => {
  expect(lock.packages['node_modules/better-sqlite3']).toHaveProperty('gypfile', false);
});

test('the lock file names no registry', () => {
  expect(Object.values(lock.packages).filter((entry) => 'resolved' in entry)).toEqual([]);
});
