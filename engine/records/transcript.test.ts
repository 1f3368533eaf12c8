import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { FLIP_LIMIT } from '../games/hook/constants.ts';
import { cases, position } from '../testing.ts';
import { narrate, transcript } from './transcript.ts';

const textOf = (record) => [...transcript(record)].join('');

test.each([...cases('hook'), ...cases('land')])(
  '$record.game, $name: the text is exact',
  ({ record, transcriptSha256 }) => {
    expect(createHash('sha256').update(textOf(record)).digest('hex')).toBe(transcriptSha256);
  },
);

test('giving up prints the line that ends any game, and seats are A and B', () => {
  const text = textOf({ game: 'land', players: ['Mei', 'Zoë'], steps: ['quit 0'] });
  expect(text).toMatch(/Player A's turn.\nPay \$500 to throw two dice\? \[y\/n\]\nGame over! winner: B.\n$/);
});

test('a drawn card game says so', () => {
  const game = position('hook');
  game.turn = FLIP_LIMIT - 1;
  expect(narrate(game, (listener) => game.apply({ kind: 'flip' }, listener))).toMatch(/\n\nNo winner in game 1\n$/);
});

test('Casino’s text has its board, within 80 columns, and each thing that happens', () => {
  const lines = textOf(cases('casino')[0].record).split('\n');
  expect(lines).toContain('   GO     $168   $96    $94    $180   $128 B|A:4    $252   $295   $89  A|Bet ');
  expect(lines.filter((line) => /^(Player . [a-z]|The|Game)/.test(line))).toEqual([
    'Player A buys the square for $44.',
    'Player B pays player A a fine of $4.',
    'Player A bets $4960 on high.',
    'The casino throws: 3',
    'Player A loses $4960.',
    'Game over! winner: B.',
  ]);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});
