import { expect, test } from 'vitest';
import en from '../../electron/locales/messages/en.json' with { type: 'json' };

const under = (group) => Object.keys(en).flatMap((key) => (key.startsWith(group) ? key.slice(group.length) : []));

test('every line of the ledger that can explain a win has a sentence', () => {
  const reasons = under('reason.').filter((reason) => reason !== 'deposit');
  expect(under('edge.').sort()).toEqual(reasons.sort());
});
