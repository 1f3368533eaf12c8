import { expect, test } from 'vitest';
import { readWholeNumber } from './read-number.ts';

const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans', 'de', 'es', 'fr', 'ja', 'ru'];

test.each(LANGUAGES)('in %s, a field takes any whole number as the language writes it', (locale) => {
  for (const value of [0, 7, 999, 1000, 12_345, 1_234_567, -2500])
    expect(readWholeNumber(value.toLocaleString(locale), locale)).toBe(value);
});

test.each([
  ['en', '1.000', 'ambiguous'],
  ['de', '1,000', 'ambiguous'],
  ['fr', '1,000', 'ambiguous'],
  ['de', '1,5', 'fraction'],
  ['de', '1.000,50', 'fraction'],
  ['en', '1,000.50', 'fraction'],
  ['zh-Hans', '1。5', 'fraction'],
  ['de', '1.5', 'notNumber'],
  ['en', '1,000 000', 'notNumber'],
  ['en', '10,00', 'notNumber'],
])('in %s, "%s" is refused as %s', (locale, typed, problem) => {
  expect(readWholeNumber(typed, locale)).toBe(problem);
});
