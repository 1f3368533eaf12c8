import { expect, onTestFinished, test, vi } from 'vitest';
import { localDay } from './local-day.ts';

test.each([
  ['America/Los_Angeles', '2026-02-28'],
  ['Asia/Taipei', '2026-03-01'],
])('in %s, the day is the local one', (zone, day) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(localDay(Date.parse('2026-03-01T06:30Z'))).toBe(day);
});
