import { expect, test } from 'vitest';
import { isolate } from './isolate.ts';

test.each(['Mei', '陳小明', 'Zoë 🐟', '$1,100'])('%s is left as it is', (text) => {
  expect(isolate(text)).toBe(text);
});

test.each([
  ['a right-to-left name', 'דנה', 'דנה'],
  ['an override', '\u202eMei', '\u202eMei'],
  ['an early end', '\u2069\u202eMei', '\u202eMei'],
  ['isolates left open', '\u2067\u2066Mei', '\u2067\u2066Mei\u2069\u2069'],
  ['a new paragraph', 'a\u2029\u202eb', 'a \u202eb'],
])('%s stays inside', (_what, name, inside) => {
  expect(isolate(name)).toBe(`\u2068${inside}\u2069`);
});
