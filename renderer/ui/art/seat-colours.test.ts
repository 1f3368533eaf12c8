import { expect, test } from 'vitest';
import { shareOut } from './seat-colours.ts';

test.each([
  [[], 'abcd'],
  [[undefined, 'a'], 'bacd'],
  [['c', 'c', 'a'], 'cbad'],
  [['d', undefined, undefined, undefined, 'a'], 'dabc'],
])('seats that want %j get %s', (wanted, colours) => {
  expect(shareOut([...'abcd'], wanted).join('')).toBe(colours);
});
