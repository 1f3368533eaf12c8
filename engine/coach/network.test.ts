import { expect, test } from 'vitest';
import { Network } from './network.ts';

const FILE = { features: 3, hidden: 4, weights: Array(19).fill(0) };

test('a file of weights loads only with the shape that it states', () => {
  expect(new Network(FILE, 3).toFile()).toEqual(FILE);
  for (const features of [2, 4]) expect(() => new Network(FILE, features)).toThrow('do not fit');
  expect(() => new Network({ ...FILE, weights: FILE.weights.slice(1) }, 3)).toThrow('do not fit');
  expect(() => new Network({ ...FILE, hidden: 3, weights: Array(15).fill(0) }, 3)).toThrow('do not fit');
});
