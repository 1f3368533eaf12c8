import { expect, test } from 'vitest';
import { formatLoss } from './format.ts';

test('a loss is never a bare 1, since "points" follows it', () => {
  expect([0.01, -0.0104, 0.032, 0.124].map(formatLoss)).toEqual(['1.0', '1.0', '3.2', '12']);
});
