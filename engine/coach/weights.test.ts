import { globSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from './chances.ts';
import { packWeights } from './weights.ts';

test('all the weights together are under 8 MB', () => {
  const files = globSync('engine/games/*/expert/*{.bin,weights.json}');
  expect(files.length).toBeGreaterThan(10);
  expect(sum(files.map((file) => statSync(file).size))).toBeLessThan(8e6);
});

test.each([16, -17, NaN])('a weight of %d is refused, and not stored as another', (weight) => {
  expect(() => packWeights(Float64Array.of(0.5, weight))).toThrow('too large');
});
