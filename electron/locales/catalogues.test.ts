import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { parametersOf } from '../../build/setup/message-parameters.ts';
import { loadCatalogue } from './catalogues.ts';
import { LOCALES } from './languages.ts';
import { formatNumber, NUMBER_STYLES } from './numbers.ts';
import { formatFault, translator } from './translate.ts';

const messagesIn = async (locale) =>
  Object.entries((await loadCatalogue(locale)).messages).filter(([key]) => !key.startsWith('@'));
const english = new Map(await messagesIn('en'));

function* elementsOf(elements) {
  for (const element of elements) {
    yield element;
    for (const { value } of Object.values(element.options ?? {})) yield* elementsOf(value);
  }
}
const elementsIn = (message) => [...elementsOf(parse(message, { ignoreTag: true }))];

/** Gives the parameters that a message shows, each with its style. A parameter that only picks a branch is left out. */
function shownBy(message) {
  const shown = elementsIn(message).flatMap(({ type, value, style, options }) => {
    if (type === TYPE.argument || type === TYPE.number) return `${value.split('_')[0]} ${style ?? ''}`;
    const hasPound = Object.values(options ?? {}).some((option) =>
      option.value.some((each) => each.type === TYPE.pound),
    );
    return hasPound ? `${value} ` : [];
  });
  return [...new Set(shown)].sort();
}

describe.each(LOCALES)('%s', async (locale) => {
  const messages = await messagesIn(locale);
  const keysWhere = (isWrong) => messages.filter(([key, message]) => isWrong(message, key)).map(([key]) => key);

  test('it has every message, which shows the same parameters as in English', () => {
    const shapes = (entries) => Object.fromEntries([...entries].map(([key, message]) => [key, shownBy(message)]));
    expect(shapes(messages)).toEqual(shapes(english));
  });

  test('no message asks for a parameter that it is not given, or takes a number for text', () => {
    const isWrong = (message, key) =>
      [...parametersOf(message)].some(
        ([name, kind]) => name !== 'form' && parametersOf(english.get(key)).get(name) !== kind,
      );
    expect(keysWhere(isWrong)).toEqual([]);
  });

  test('every style of number exists, and no sum or percentage is typed in', () => {
    const isWrong = ({ type, style, value }) =>
      type === TYPE.literal ? /\$|\d%/.test(value) : type === TYPE.number && style && !(style in NUMBER_STYLES);
    expect(keysWhere((message) => elementsIn(message).some(isWrong))).toEqual([]);
  });

  test('the short cut for small counts writes them as the language does', () => {
    const [counts, format] = [Array.from({ length: 1100 }, (_, count) => count), new Intl.NumberFormat(locale)];
    expect(counts.map((count) => formatNumber(locale, count))).toEqual(counts.map((count) => format.format(count)));
  });

  test('every plural has the forms that the language needs', () => {
    const needed = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
    // A plural that has only exact values, such as `=0`, picks a sentence and inflects nothing.
    const isWrong = ({ type, options }) =>
      type === TYPE.plural &&
      Object.keys(options).some((form) => !/^=|other/.test(form)) &&
      needed.some((form) => !(form in options));
    expect(keysWhere((message) => elementsIn(message).some(isWrong))).toEqual([]);
  });

  test.skipIf(locale === 'en')('every message that has words is translated', () => {
    const hasWords = (message) =>
      elementsIn(message).some(({ type, value }) => type === TYPE.literal && /\p{L}/u.test(value));
    const unchanged = keysWhere(
      (message, key) => message === english.get(key) && hasWords(message) && key !== 'app.name',
    );
    // A language in the Latin script rightly shares a few labels with English, such as "Casino".
    const allowed = new Intl.Locale(locale).maximize().script === 'Latn' ? english.size / 25 : 0;
    expect(unchanged.slice(allowed)).toEqual([]);
  });
});

test('every note for translators is about a message', async () => {
  const notes = Object.keys((await loadCatalogue('en')).messages).filter((key) => key.startsWith('@'));
  expect(notes.filter((key) => !english.has(key.slice(1)))).toEqual([]);
});

test('a refusal is worded whole in Chinese', async () => {
  const fault = { code: 'step', params: { number: 2, step: '"roll 7"', waiting: 'waiting.over' }, file: 'a.json' };
  expect(formatFault(translator(await loadCatalogue('zh-Hant')), fault)).toBe(
    'a.json：無法進行第 2 步 "roll 7"：遊戲當時已經結束。',
  );
});
