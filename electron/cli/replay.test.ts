import { expect, test } from 'vitest';
import { cases } from '../../engine/testing.ts';
import { cli, scratchFile } from '../testing.ts';

const asLines = (list) => list.map(({ record }) => JSON.stringify(record)).join('\n');
const results = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(['hook', 'land', 'casino'])('every conformance case of %s has its result', (game) => {
  const { stdout, stderr, status } = cli(['replay', scratchFile('cases.jsonl', asLines(cases(game)))]);
  expect([stderr, status]).toEqual(['', 0]);
  expect(results(stdout)).toMatchObject(cases(game).map((entry) => entry.expect));
});

const CAUSES = {
  'a newer version': 'has version 2',
  'an unknown game': 'Unknown game "chess"',
  'three players cannot share 52 cards': '52 cards cannot be shared by this number of players: 3',
  'a deck with five of one rank': '5 cards of rank J',
  'a step after the end': 'step 58, "flip": the game was already over',
  'a die of 7': 'step 2, "roll 7": the game was waiting for a die',
  'an answer to another question': 'step 3, "upgrade yes": the game was waiting for "buy yes" or "buy no"',
  'a price over 300': 'square 1 must be a whole number from 10 to 300, not 301',
  'a bet over the balance':
    'step 6, "bet 5001 high": the game was waiting for "bet no", or a bet from 1 to the balance of 5000',
};

test.each(cases('refused'))('$name is refused with its cause', ({ name, record }) => {
  const file = scratchFile('bad.json', record);
  const { stdout, stderr, status } = cli(['replay', file]);
  expect([stdout, status, stderr.split('\n').length]).toEqual(['', 1, 2]);
  expect(stderr).toContain(`${file}: `);
  expect(stderr).toContain(CAUSES[name]);
});

test('a bad file or line does not stop the rest', () => {
  const [first, second] = cases('casino');
  const lines = scratchFile('mixed.JSONL', `\uFEFF${asLines([first])}\r\n\r\n{oops\r\n${asLines([second])}\r\n`);
  const { stdout, stderr, status } = cli(['replay', 'missing.json', lines]);
  expect(results(stdout)).toMatchObject([first.expect, second.expect]);
  expect(stderr).toMatch(/^missing.json: There is no such file.*\n.*mixed.JSONL:3: This is not valid JSON.*\n$/);
  expect(status).toBe(1);
});

test.each([
  ['empty.json', '', 'empty'],
  ['wide.json', Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
  ['huge.json', Buffer.alloc(16 * 2 ** 20 + 1, ' '), 'limit of 16 MB'],
  ['huge.jsonl', Buffer.alloc(16 * 2 ** 20 + 1, ' '), 'limit of 16 MB'],
])('%s is refused', (name, content, cause) => {
  expect(cli(['replay', scratchFile(name, content)]).stderr).toContain(cause);
});

test.each(['\n', '\r\n', '\r'])('lines may end in %j', (end) => {
  const file = scratchFile('cases.jsonl', asLines(cases('casino')).replaceAll('\n', end));
  expect(results(cli(['replay', file]).stdout)).toHaveLength(cases('casino').length);
});
