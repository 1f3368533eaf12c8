import { expect, test } from 'vitest';
import { loadCatalogue } from '../../electron/locales/catalogues.ts';
import { openPage } from '../table/testing.ts';
import { weeksOf } from '../training/calendar.ts';
import { dateTime, firstWeekday, sentences, setLanguage, systemLocale } from './i18n.ts';
import { useProfiles } from './profiles.ts';

test.each([
  ['en', 'en-US', 'Feb 13, 2027, 3:15 PM'],
  ['en', 'en-GB', '13 Feb 2027, 15:15'],
  ['en', 'en-AU', '13 Feb 2027, 3:15 pm'],
  ['en', 'ru-RU', '13 Feb 2027, 15:15'],
  ['en', 'ja-JP', 'Feb 13, 2027, 15:15'],
  ['zh-Hant', 'zh-TW', '2027年2月13日 下午3:15'],
  ['zh-Hant', 'en-GB', '2027年2月13日 15:15'],
  ['zh-Hans', 'zh-CN', '2027年2月13日 15:15'],
])('in %s on a system set to %s, a time is %s', async (language, system, written) => {
  openPage();
  setLanguage(await loadCatalogue(language));
  systemLocale.value = system;
  expect(dateTime(new Date(2027, 1, 13, 15, 15).getTime()).replace(/\s/g, ' ')).toBe(written);
});

test.each([
  ['en-GB', '2027-02-01', 4],
  ['en-US', '2027-01-31', 5],
  ['ar-EG', '2027-01-30', 5],
])('in %s, February 2027 is laid out from %s', (system, first, count) => {
  systemLocale.value = system;
  const weeks = weeksOf(new Date('2027-02-01'), firstWeekday.value);
  expect([weeks[0][0], weeks.length]).toEqual([new Date(first), count]);
});

test.each([
  ['en', 'en-GB', 'Åsa, Bo 2, Bo 10, Émile, Zoë'],
  ['en', 'sv-SE', 'Bo 2, Bo 10, Émile, Zoë, Åsa'],
  ['zh-Hans', 'en-GB', '陳, 李, 王'],
  ['zh-Hant', 'en-GB', '王, 李, 陳'],
])('in %s on a system set to %s, profiles go %s, and the same one is current', async (language, system, order) => {
  openPage();
  setLanguage(await loadCatalogue(language));
  systemLocale.value = system;
  const stored = order.split(', ').sort();
  const profiles = useProfiles();
  profiles.all = stored.map((name, index) => ({ id: index + 1, name }));
  expect(profiles.all.map(({ name }) => name).join(', ')).toBe(order);
  expect(profiles.current.name).toBe(stored[0]);
});

test('sentences are set apart by a space, except after a full-width stop', () => {
  expect([sentences('One.', false, '', 'Two?'), sentences('一。', undefined, '二？')]).toEqual([
    'One. Two?',
    '一。二？',
  ]);
});
