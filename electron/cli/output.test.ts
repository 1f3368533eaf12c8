import { expect, test } from 'vitest';
import { cases } from '../../engine/testing.ts';
import { cli, scratchFile } from '../testing.ts';

const NAME = 'Mei\u202e\u2028陳';
const SPELLED = 'Mei\\u202e\\u2028陳';
const RAW = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

function recordFile() {
  const [{ record }] = cases('hook');
  return scratchFile('game.json', { ...record, players: record.players.with(0, NAME) });
}

test.each([
  ['transcript', () => ['transcript', recordFile()]],
  ['review', () => ['review', recordFile()]],
  ['play hook', () => ['play', 'hook', '--seed', '1', '--players', `${NAME},Bo`]],
  ['play angler', () => ['play', 'angler', '--seed', '1', '--players', `${NAME},Bo`]],
  ['arena', () => ['arena', 'land', 'steady', 'greedy', '--games', '1', '--seed', `${NAME}\u001b[2J\r`]],
])('%s spells out what a terminal would obey', (_, args) => {
  const { stdout } = cli(args(), 'what?\n');
  expect(stdout).toContain(SPELLED);
  expect(stdout).not.toMatch(RAW);
});

test('JSON is as safe to show, and still holds the name itself', () => {
  const { stdout } = cli(['review', '--json', recordFile()]);
  expect(stdout).not.toMatch(RAW);
  expect(JSON.parse(stdout).names[0]).toBe(NAME);
});
