import { expect, test } from 'vitest';
import { languageTag, matchLocale } from './languages.ts';

test.each([
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['tlh', 'zh'], 'zh-Hans'],
  [['en-GB', 'zh-TW'], 'en'],
  [['tlh'], 'en'],
])('a system that prefers %j gets %s', (preferred, locale) => {
  expect(matchLocale(preferred)).toBe(locale);
});

test.each([
  ['en-GB', 'en-GB'],
  ['en_GB.UTF-8', 'en-GB'],
  ['de-DE@euro', 'de-DE'],
  ['en-US@posix', undefined],
  ['zh-Hant_HK', 'zh-Hant-HK'],
  ['es-419', 'es-419'],
  ['en_US@rg=gbzzzz', 'en-GB'],
  ['C.UTF-8', undefined],
  ['', undefined],
])('the system’s locale %j is %s', (name, tag) => {
  expect(languageTag(name)).toBe(tag);
});
