import { expect, test } from 'vitest';
import { Noun } from './noun.ts';
import { nounIn, translator } from './translate.ts';

const speaking = (locale, messages, protect) => translator({ locale, messages, figures: { fee: 1500 } }, protect);

test('Russian has its three plurals', () => {
  const t = speaking('ru', { cards: '{count, plural, one {# карта} few {# карты} many {# карт} other {# карты}}' });
  expect([1, 3, 11, 21].map((count) => t('cards', { count }))).toEqual(['1 карта', '3 карты', '11 карт', '21 карта']);
});

test('a sentence agrees with a person, and inflects a square', () => {
  const t = speaking('ru', {
    mill: '{form, select, gender {female} accusative {Мельницу} other {Мельница}}',
    bank: 'Банк',
    bought: '{name} {name_gender, select, female {купила} other {купил}} {square_accusative}',
  });
  const person = (name, gender) => new Noun((form) => (form === 'gender' ? gender : name));
  expect(t('bought', { name: person('Mei', 'female'), square: nounIn(t, 'mill') })).toBe('Mei купила Мельницу');
  expect(t('bought', { name: person('Bo', 'male'), square: nounIn(t, 'bank') })).toBe('Bo купил Банк');
  expect(t('mill')).toBe('Мельница');
});

test.each([
  ['en', '$1,500, −$2,000, 40%, 1, 2, and 3'],
  ['de', '1.500 $, −2.000 $, 40 %, 1, 2 und 3'],
])('in %s, sums, percentages and lists are written %s', (locale, written) => {
  const t = speaking(locale, {
    all: '{fee, number, money}, {loss, number, money}, {rate, number, percentage}, {faces}',
  });
  expect(t('all', { loss: -2000, rate: 40, faces: [1, 2, 3] }).replace(/\s/g, ' ')).toBe(written);
});

test('a name stays text, and is protected in a list too', () => {
  const t = speaking('en', { met: '{name} met {others}.' }, (text) => `[${text}]`);
  expect(t('met', { name: '{fee} <b>#', others: ["O'Hara", '$&'] })).toBe("[{fee} <b>#] met [O'Hara] and [$&].");
});

test('a parameter that is left out is an error, and not a gap in the sentence', () => {
  expect(() => speaking('en', { met: '{name} won.' })('met', {})).toThrow('name');
});
