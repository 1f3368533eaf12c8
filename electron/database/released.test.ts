// Users' data has been through these migrations. If a test here fails, undo the change and add a new migration.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS } from './migrations.ts';

test.each([
  [1, '73254048c8b7ddafeaf23f62f3898ca56e2c688c24ca59533569676a52b85bc2'],
  [2, 'd70d4934b4978a92be625f2ab3c1c5ce91dda282be0b59b154113971eae0c1e6'],
  [3, '7ffd6409d06d182a832891dae25744242a4e67e63a5dddd032de8e3b3a902521'],
  [4, 'b603045c8114864d588534ef50e6f0779c75ae79da301c352aa163338994e663'],
  [5, 'a5e07ceab9750f23de8d85af044f92bac56fa75cb2287cbd63df00c24cdb9755'],
])('the text of migration %i is as it was released', (version, digest) => {
  expect(hash('sha256', MIGRATIONS[version - 1])).toBe(digest);
});

test.each([
  ['migrations/functions.ts', '095dab70fcdc2f2218d10b05e2fed35798c52a0074faf88639d52154231edfa3'],
  ['fixtures/version-1-every-kind.db', '83757a638b4d12ade3324b1461baccf7c6df429290b525ee4ae85cfffd0fc294'],
  ['fixtures/version-1.db', '638b9218722c3b4c6293a6ca4b83875e4c8ca40d67ad0b74a8ae013bd329646a'],
  ['fixtures/version-2.db', '67c4b215fd7fbfc566563bd32d3ba500e8725c51b6dd26e0a0626586ec059946'],
  ['fixtures/version-3-copies.db', 'f1f4e907f059e9539d1c92d8e9160f96831df4403ccbcd4d2244fa823bdf2d80'],
  ['fixtures/version-3.db', '824da03219c2db0156444bdef64a40c6e6dc7d60901ef3e9b893969f17cbfbd9'],
  ['fixtures/version-4.db', 'd845ae9ce991d581d7c72d8be7960f6526be0da4024cffa99b24449b31759e47'],
  ['fixtures/version-5-help.db', 'ad730347d3a15b920b1b66dca754940b7329e8cbe3cce79b863bb5f14ad45f40'],
  ['fixtures/version-5.db', '904ccc27a4b27fd163066cc764f389668d0c96158867461859019857398d18bb'],
])('%s has not changed', (file, digest) => {
  expect(hash('sha256', readFileSync(new URL(file, import.meta.url)))).toBe(digest);
});
