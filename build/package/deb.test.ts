import { expect, test } from 'vitest';
import { GAME_IDS } from '../../engine/games/index.ts';
import { control } from './deb.ts';

const fields = control('amd64', 1);

test('the .deb asks for the libraries and tools that it needs', () => {
  expect(/^Depends: (.*)/m.exec(fields)[1].split(', ')).toEqual(
    expect.arrayContaining(['libc6 (>= 2.34)', 'libstdc++6 (>= 11)', 'xdg-utils']),
  );
});

test('its maintainer has an address, as Debian requires', () => {
  expect(fields).toMatch(/^Maintainer: [^<>,]+ <[^@ ]+@[^@ ]+\.[a-z]+>$/m);
});

test.each(GAME_IDS)('its description names %s', (game) => {
  expect(fields.split(/^Description:.*/m)[1]).toMatch(new RegExp(`\\b${game}\\b`, 'i'));
});
