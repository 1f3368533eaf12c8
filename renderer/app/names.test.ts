import { expect, test } from 'vitest';
import { openPage } from '../table/testing.ts';
import { setLanguage, t } from './i18n.ts';
import { seatName, shorten } from './names.ts';
import { useProfiles } from './profiles.ts';

test.each([
  [{ name: 'Mei', profileId: 1, computer: null }, 'Mei победила; ход Mei'],
  [{ name: 'Гость', profileId: null, computer: null }, 'Гость победил; ход Гость'],
  [{ name: 'Цапля', profileId: null, computer: 'heron' }, 'Цапля победила; ход Цапли'],
  [{ name: 'Heron 2', profileId: null, computer: 'heron' }, 'Heron 2 победила; ход Heron 2'],
  [{ name: 'Wilhelmina the Third', profileId: 1, computer: null }, 'Wilhelmina… победила; ход Wilhelmina…'],
])('a sentence about the seat %j reads "%s"', (seat, sentence) => {
  openPage();
  useProfiles().all = [{ id: 1, name: 'Mei', gender: 'female' }];
  const messages = {
    'opponent.heron.name': '{form, select, gender {female} genitive {Цапли} other {Цапля}}',
    'result.wins': '{name} {name_gender, select, female {победила} other {победил}}; ход {name_genitive}',
  };
  setLanguage({ locale: 'ru', messages, figures: {} });
  expect(t('result.wins', { name: shorten(seatName(seat)) })).toBe(sentence);
});
