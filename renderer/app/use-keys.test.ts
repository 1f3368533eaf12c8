import { expect, test } from 'vitest';
import { keyName } from './use-keys.ts';

test.each([
  ['Russian', 'з', 'KeyP', false, 'p'],
  ['Russian', '?', 'Digit7', true, '?'],
  ['Arabic', 'لا', 'KeyB', false, 'b'],
  ['Thai', 'ฦ', 'Slash', true, '?'],
  ['Persian', '۲', 'Digit2', false, '2'],
  ['French', 'é', 'Digit2', false, '2'],
  ['French', 'a', 'KeyQ', false, 'a'],
  ['German', 'Y', 'KeyZ', true, 'y'],
  ['Dvorak', 'l', 'KeyP', false, 'l'],
  ['Bépo', "'", 'KeyN', false, "'"],
  ['any', 'Home', 'Numpad7', false, 'Home'],
])('on a %s layout, %s at %s', (_layout, key, code, shiftKey, name) => {
  expect(keyName({ key, code, shiftKey })).toBe(name);
});
