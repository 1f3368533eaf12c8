import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageTag, LOCALES, matchLocale } from './languages.ts';
import { loadMessages, merge } from './messages.ts';
import { translator, formatFault } from './translate.ts';

function flatten(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const english = new Map(flatten(await loadMessages('en')));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
const source = globSync('{engine,electron,renderer}/**/*.{ts,vue}')
  .filter((file) => !/\.test\.ts$/.test(file))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');
const found = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);

test.each(LOCALES.slice(1))('%s has every message, translated, with the same placeholders', async (locale) => {
  const messages = flatten(await loadMessages(locale));
  const shapes = (entries) => Object.fromEntries([...entries].map(([key, text]) => [key, placeholders(text)]));
  expect(shapes(messages)).toEqual(shapes(english));
  const untranslated = messages.filter(([key, text]) => text === english.get(key)).map(([key]) => key);
  expect(untranslated.filter((key) => !/^(app.name|ask.bet.preset.hundred)/.test(key))).toEqual([]);
});

test('every message and refusal that the code names exists', () => {
  const keys = [...found(/\bt\(\s*'([\w.-]+)'/g), ...found(/new Refusal\(\s*'(\w+)'/g).map((code) => `fault.${code}`)];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

test('files add to the same group, but never replace a message', () => {
  expect(merge({ log: { a: 'A' } }, { log: { b: 'B' } })).toEqual({ log: { a: 'A', b: 'B' } });
  expect(() => merge({ log: { a: 'A' } }, { log: { a: 'B' } })).toThrow('log.a');
  expect(() => merge({ log: 'A' }, { log: { a: 'B' } })).toThrow('log');
});

test('a refusal is worded whole in Chinese', async () => {
  const fault = { code: 'step', params: { number: 2, step: '"roll 7"', waiting: 'waiting.over' }, file: 'a.json' };
  expect(formatFault(translator('zh-Hant', await loadMessages('zh-Hant')), fault)).toBe(
    'a.json：無法進行第 2 步 "roll 7"：遊戲當時已經結束。',
  );
});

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
