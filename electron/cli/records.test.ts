import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { cases } from '../../engine/testing.ts';
import { cli, scratchFile } from '../testing.ts';

const asLines = (list) => list.map(({ record }) => JSON.stringify(record)).join('\n');
const results = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(['hook', 'angler', 'land', 'casino', 'quayside', 'house-rules', 'more-seats'])(
  'every conformance case of %s has its result',
  (game) => {
    const { stdout, stderr, status } = cli(['replay', scratchFile('cases.jsonl', asLines(cases(game)))]);
    expect([stderr, status]).toEqual(['', 0]);
    expect(results(stdout)).toMatchObject(cases(game).map((entry) => entry.expect));
  },
);

const CAUSES = {
  'a newer version': 'has version 2',
  'an unknown game': 'Unknown game "chess"',
  'three players cannot share 52 cards': '52 cards cannot be shared by this number of players: 3',
  'a deck with five of one rank': '5 cards of rank J',
  'a step after the end': 'step 58, "flip": the game was already over',
  'five at a board': 'cannot be played by 5. It seats 2, 3, 4',
  'seven at a quick game of Golden Hook': 'cannot be played by 7. It seats 2, 3, 4, 5, 6, 13, 26, 52',
  'a seat gives up twice': 'step 2, "quit 2"',
  'land counts, but the game has no last round': 'landCounts needs rounds',
  'a card that is not in the hand': 'step 1, "play 4"',
  'a die of 7': 'step 2, "roll 7": the game was waiting for a die',
  'an answer to another question': 'step 3, "upgrade yes": the game was waiting for "buy yes" or "buy no"',
  'a face that no die shows': 'step 5, "take 3": the game was waiting for "take" and one of these dice: 1 2 2 6',
  'a move before the die is back': 'step 6, "take 2": the game was waiting for a die to be thrown',
  'a price over 300': 'square 1 must be a whole number from 10 to 300, not 301',
  'a bet over the balance':
    'step 6, "bet 5001 high": the game was waiting for "bet no", or a bet from 1 to the balance of 5000',
};

/** All the files go to one run of `replay`, because starting the command takes longer than checking a file. */
function expectRefused(rows) {
  const files = rows.map(([name, content]) => scratchFile(name, content));
  const { stdout, stderr, status } = cli(['replay', ...files]);
  expect([stdout, status]).toEqual(['', 1]);
  const lines = stderr.trimEnd().split('\n');
  expect(lines).toEqual(files.map((file) => expect.stringContaining(`${file}:`)));
  expect(lines).toEqual(rows.map(([, , cause]) => expect.stringContaining(cause)));
}

test('each conformance record that must be refused gets one line, with its cause', () => {
  expectRefused(cases('refused').map(({ name, record }) => ['bad.json', record, CAUSES[name]]));
});

test('a bad file or line does not stop the rest', () => {
  const [first, second] = cases('casino');
  const lines = scratchFile('mixed.JSONL', `\uFEFF${asLines([first])}\r\n\r\n{oops\r\n${asLines([second])}\r\n`);
  const { stdout, stderr, status } = cli(['replay', 'missing.json', lines]);
  expect(results(stdout)).toMatchObject([first.expect, second.expect]);
  expect(stderr).toMatch(/^missing.json: There is no such file.*\n.*mixed.JSONL:3: This is not valid JSON.*\n$/);
  expect(status).toBe(1);
});

test('a file that is empty, not text, not JSON, out of range or too large is refused', () => {
  expectRefused([
    ['empty.json', '', 'empty'],
    ['latin.json', Buffer.from('"Zoë"', 'latin1'), 'not Unicode text'],
    ['comma.json', '{\n  "a": 1,\n}', 'not valid JSON, at line 3, column 1'],
    ['rule.json', { ...cases('land')[0].record, houseRules: { rounds: 0 } }, 'from 1 to 1000, not 0'],
    ['huge.json', Buffer.alloc(16 * 2 ** 20 + 1, ' '), 'limit of 16 MB'],
    ['huge.jsonl', Buffer.alloc(16 * 2 ** 20 + 1, ' '), 'limit of 16 MB'],
  ]);
});

test.each(['\n', '\r\n', '\r'])('lines may end in %j', (end) => {
  const file = scratchFile('cases.jsonl', asLines(cases('casino')).replaceAll('\n', end));
  expect(results(cli(['replay', file]).stdout)).toHaveLength(cases('casino').length);
});

const [{ record: short }] = cases('casino');
const line = JSON.stringify(short);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['pretty.json', utf16(JSON.stringify(short, null, 2).replaceAll('\n', '\r\n')), 1],
  ['big-endian.json', utf16(line).swap16(), 1],
  ['two.jsonl', utf16(`${line}\r\n${line}\r\n`), 2],
  ['arena.txt', `${line}\n${line}\n`, 2],
])('%s is read', (name, content, count) => {
  const { stdout, stderr } = cli(['replay', scratchFile(name, content)]);
  expect(stderr).toBe('');
  expect(results(stdout)).toMatchObject(Array(count).fill(cases('casino')[0].expect));
});

test.each([
  ['a bad byte', Buffer.from([0x7b, 0xff]), 'not Unicode text'],
  ['too many bytes, in few enough characters', Buffer.from('陳'.repeat(6 * 2 ** 20)), 'limit of 16 MB'],
])('a line with %s is refused alone, by its number', (_, bad, cause) => {
  const file = scratchFile('games.jsonl', Buffer.concat([Buffer.from(`${line}\n`), bad, Buffer.from(`\n${line}\n{`)]));
  const { stdout, stderr } = cli(['replay', file]);
  expect(results(stdout)).toHaveLength(2);
  expect(stderr).toMatch(new RegExp(`^.*jsonl:2: .*${cause}.*\n.*jsonl:4: .*\n$`));
});

test.each([
  ['ESC', '\u001b[2J'],
  ['a one-byte escape in a step', line.replace('"roll', '"\u009b2J\u202e')],
  ['a step nested 20,000 deep', line.replace('"steps":[', `"steps":[${'['.repeat(20_000)}${']'.repeat(20_000)},`)],
])('a file with %s gets one clean line', (_, content) => {
  const { stderr, status } = cli(['replay', scratchFile('bad.json', content)]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\p{Cc}\p{Bidi_Control}]+\n$/u);
});

test.each(['transcript', 'review'])('%s takes several files, and several records in one', (command) => {
  const one = cli([command, scratchFile('one.json', line)]).stdout;
  const files = [scratchFile('two.jsonl', `${line}\n${line}`), scratchFile('one.json', line)];
  expect(cli([command, ...files]).stdout).toBe(one.repeat(3));
});

test('a backup given as a game or a deck points to Restore', () => {
  const backup = join(import.meta.dirname, '../database/fixtures/version-3.db');
  const refused = { status: 1, stdout: '', stderr: expect.stringMatching(/^.*is a backup.*Restore.*\n$/) };
  expect(cli(['replay', backup])).toMatchObject(refused);
  expect(cli(['play', 'hook', '--deck', backup])).toMatchObject(refused);
});

test('a seed without its hash names the altered die that made a step illegal', () => {
  const { record } = playBotGame('land', ['steady', 'steady'], 'true');
  const first = record.steps.findIndex((step) => step.startsWith('roll'));
  const steps = record.steps.with(first, `roll ${(Number(record.steps[first].at(-1)) % 6) + 1}`);
  expectRefused([['altered.json', { ...record, seedSha256: undefined, steps }, 'Die 1, at step']]);
});

test('a deck or answers that are megabytes of something else are refused', () => {
  const deck = cli(['play', 'hook', '--deck', scratchFile('deck.txt', Buffer.alloc(2 ** 22, 'A\n'))]);
  expect(deck).toMatchObject({ status: 1, stderr: expect.stringContaining('limit of 1 MB') });
  const answers = cli(['play', 'land'], '\n'.repeat(20_000));
  expect(answers).toMatchObject({ status: 1, stderr: expect.stringContaining('lines in a row were not answers') });
});
