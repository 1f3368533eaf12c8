import { expect, test } from 'vitest';
import { appArguments } from './app-arguments.ts';

const words = (line: string) => line.split(' ').filter(Boolean);

test.each([
  '',
  'game.json',
  'one.json ../two.jsonl',
  'LICENSE',
  '--no-sandbox',
  '--inspect',
  '--lang=zh-TW',
  '--ozone-platform=wayland --disable-gpu game.json',
  'game.json --user-data-dir=play',
])('"%s" opens the app', (line) => {
  expect(appArguments(words(line))).toEqual(words(line));
});

test.each([
  'replay game.json',
  'play land --seed=1',
  'help',
  '--help',
  '-h',
  '--version',
  '-V',
  '--hlep',
  'replya game.json',
  'game.json --help',
  '--no-sandbox verify game.json',
])('"%s" is for the command line', (line) => {
  expect(appArguments(words(line))).toBeUndefined();
});

test('a data folder may follow its flag after a space', () => {
  expect(appArguments(words('--user-data-dir play a.json'))).toEqual(['--user-data-dir=play', 'a.json']);
});
