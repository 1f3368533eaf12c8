import { expect, test } from 'vitest';
import { messages as en } from '../../electron/locales/en/index.ts';

test('every line of the ledger that can explain a win has a sentence', () => {
  const reasons = Object.keys(en.reason).filter((reason) => reason !== 'deposit');
  expect(Object.keys(en.edge).sort()).toEqual(reasons.sort());
});
