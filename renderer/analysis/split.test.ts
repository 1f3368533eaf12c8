import { expect, test } from 'vitest';
import { review } from '../../engine/records/review.ts';
import { cases } from '../../engine/testing.ts';
import { splitSwing } from './split.ts';

test('the parts add up as shown, and drift is among them only when it reaches a point', () => {
  const seen = new Set();
  for (const { record } of cases('casino')) {
    for (const length of [9, 30, 120]) {
      const reviewed = review({ ...record, steps: record.steps.slice(0, length) });
      const { start, end, parts } = splitSwing(reviewed, length % 2);
      const tenths = (change) => Math.round(1000 * change);
      expect(parts.reduce((sum, { change }) => sum + tenths(change), 0)).toBe(tenths(end) - tenths(start));
      const isLarge = Math.abs(reviewed.players[0].drift - reviewed.players[1].drift) >= 0.01;
      expect(parts.some(({ cause }) => cause === 'drift')).toBe(isLarge);
      seen.add(isLarge);
    }
  }
  expect(seen.size).toBe(2);
});
