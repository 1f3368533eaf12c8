import { hash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';

/** The digest of each migration's schema is written down, because running the migrations would slow every start. */
export const SCHEMA_DIGESTS: readonly string[] = [
  'ef23c8e50ff8845f7a7e44ac94d604be4fd66d97141475077819c550eeeaf162',
  'b1045adbbb160b6844aceedcad419dcafeae1749dd136253bd13bf10e436b784',
  'd8cd0b774d0e1927d1dcd8479e021985e4b3732680f8c4ae4521847c96514242',
  'fb5738d9ec812a75ffe6abcc9259ffabab60ef5c7608f2e73cf7fbdf9182171e',
  '506e3afb423d9152fa8f5aabbbff8992e3ea314be5eabe566b5da8d4867e78e8',
  '2c417fa950051e6aa17fa8172bd8237e5f6d148b953373fdcf7639304d4009f0',
  '69e5b78367440ea0d1d13648be34d46b096b464a240b23b053a3442b82a658ac',
  'def47904b212585a693b52e88804133dfe8d7ab8eac420abd459da73c2cf0399',
];

export function schemaDigest(sqlite: Sqlite.Database): string {
  // The `sqlite_stat` tables are ignored, because another program adds them if it runs ANALYZE on the file.
  const entries = `SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_stat%' ORDER BY name`;
  return hash('sha256', JSON.stringify(sqlite.prepare(entries).raw().all()));
}
