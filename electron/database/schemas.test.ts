import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate, MIGRATIONS } from './migrations.ts';
import { SCHEMA_DIGESTS, schemaDigest } from './schemas.ts';

test('each migration leaves the schema that is written down for it', () => {
  const sqlite = new Sqlite(':memory:');
  const digests = MIGRATIONS.map((_, index) => {
    migrate(sqlite, index + 1);
    return schemaDigest(sqlite);
  });
  expect(digests).toEqual(SCHEMA_DIGESTS);
});
