import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { firstDifference, lineOf, outputOf, programFile, reportOn, testAnswers } from '../../../check/testing.ts';
import { transcript } from '../../../records/transcript.ts';
import { cases } from '../../../testing.ts';
import { FLIP_LIMIT } from '../constants.ts';
import { Game } from '../game.ts';

const FOUR = ['lin', 'liz', 'Zoë', '陳'];
const rightOutputs = new Map();

function rightOutput(names = []) {
  if (!rightOutputs.has(`${names}`)) rightOutputs.set(`${names}`, outputOf(programFile('hook'), [], names));
  return rightOutputs.get(`${names}`);
}

function check(edits, names = []) {
  const output = outputOf(programFile('hook', ...edits), [], names);
  return Object.assign(reportOn('hook', output), { output });
}

const PASSES = { rules: true, text: true, findings: [] };

test('the right program prints the published sample', () => {
  expect(createHash('sha256').update(rightOutput()).digest('hex')).toBe(cases('hook')[0].transcriptSha256);
});

test.each([[[]], [FOUR], [['Mei Ling', 'Bo']], [['a', 'a']], [['1', '2']], [['Winner', 'Error 3']], [['a', 'b', 'c']]])(
  'the right program passes with the names %j',
  (names) => expect(reportOn('hook', rightOutput(names))).toMatchObject({ ...PASSES, notes: [] }),
);

test.each(cases('hook'))('any deck passes: $name', ({ record }) => {
  expect(reportOn('hook', [...transcript(record)].join(''))).toMatchObject(PASSES);
});

test('a right program that keeps to its own deck and table passes whatever it is handed, and is told so', () => {
  const { findings, unreached } = reportOn('hook', rightOutput(), testAnswers('hook', 2));
  expect([findings, unreached]).toEqual([
    [],
    expect.arrayContaining(['4 players', 'a deck that the check hands over']),
  ]);
  expect(unreached).not.toContain('2 players');
});

test('a program that never shows the card is told so, and its deal is not blamed', () => {
  expect(reportOn('hook', rightOutput().replace(/.* ==> .*\n/g, '')).findings).toMatchObject([
    { level: 'text', line: 10, message: 'Expected a line such as "lin ==> card 4" before this one.' },
    { level: 'rules', message: expect.stringContaining('cannot be checked') },
  ]);
});

test('CRLF passes', () => {
  expect(reportOn('hook', rightOutput().replaceAll('\n', '\r\n'))).toMatchObject(PASSES);
});

describe('a wrong rule is found at its line, and the text passes', () => {
  // prettier-ignore
  test.each([
    ['a J like any card', ["card === 'J' && row.length > 0", 'false'], 'so it takes the whole row'],
    ['a J that takes itself', [' && row.length > 0', '', 'while (', 'while (round < 99 && '], 'onto an empty table, where it stays'],
    ['a catch that leaves the twin', ['splice(from)', "splice(card === 'J' ? 0 : from + 1)"], 'takes both cards of that rank'],
    ['a catch in the order of the row', ['.reverse()', ''], 'the card just played first'],
    ['a count after the card is gone', ['${hand.length} cards before', '${hand.length - 1} cards before'], 'Expected lin to have 26 cards, but got 25.'],
    ['rounds from 0', ['round = 0', 'round = -1'], 'Expected game 49'],
    ['the wrong winner', ['stillIn()[0].name', 'players[0].name'], 'Expected liz to win'],
    ['a rank that no deck has', [' 10 ', ' T '], 'The ranks are'],
  ])('%s', (_, edits, message) => {
    const { text, findings, output } = check(edits);
    const line = firstDifference(rightOutput(), output);
    expect(findings).toMatchObject([{ level: 'rules', line, message: expect.stringContaining(message) }]);
    expect(text).toBe(true);
  });

  // prettier-ignore
  test.each([
    ['the last seat first', ['player of stillIn())', 'player of stillIn().reverse())'], [], 'Expected a card from lin', /^liz ==>/],
    ['five of a rank', ['const row', "deck[0] = 'K';\nconst row"], [], 'a fifth of that rank', /==> card K/],
    ['an end at the first player out', ['while (stillIn().length > 1', 'while (stillIn().length > 3'], FOUR, 'Expected the game to go on', /^Winner/],
    ['a play after the end', ['if (stillIn().length > 1) takeTurn', 'takeTurn'], [], 'wins at once', /^liz ==>/],
    ['a game for three', ['52 % names.length === 0', 'true'], ['a', 'b', 'c'], 'unless the hands can be equal', /^There 3/],
    ['no game for four', ['52 % names.length === 0', 'false'], FOUR, 'can be divided among 4', /^Error/],
  ])('%s', (_, edits, names, message, shown) => {
    const { findings, output } = check(edits, names);
    expect(findings).toMatchObject([{ level: 'rules', message: expect.stringContaining(message) }]);
    expect(lineOf(output, findings[0].line)).toMatch(shown);
  });
});

describe('a wrong byte is found at its line, and the rules pass', () => {
  // prettier-ignore
  test.each([
    ['mended grammar', ['There $', 'There are $'], '"are " at column 7 should not be there.'],
    ['no space after the names', ["`${name} `).join('')", "name).join(' ')"], '" " is missing at column 8.'],
    ['a space after the row', ["row.join(' ')", "row.map((card) => `${card} `).join('')"], '" " at column 2 should not be there.'],
    ['a row that is shown backwards', ["row.join(' ')", "row.toReversed().join(' ')"], 'Expected "4 2", but got "2 4".'],
    ['a short rule', ['repeat(32)', 'repeat(31)'], '"=" is missing'],
    ['no blank line', ["print();\n  print(`Player", 'print(`Player'], 'Expected a blank line'],
    ['an extra line', ['  row.push', "  print('thinking');\n  row.push"], 'but got "thinking"'],
    ['another arrow', ['==>', '->'], '"-" at column 5 should be "=="'],
    ['a play in words', ['==> card', 'plays'], 'but got "lin plays 4"'],
    ['no line for a player who is out', ['hand.length === 0) print', 'false) print'], 'Expected "Player lin has no cards, out!"'],
    ['a line after the end', ['  if (52 % names.length === 0) play();', "  if (52 % names.length === 0) play(), print('Bye');"], 'Expected the end of the output'],
    ['a byte-order mark', ['`There', '`\\ufeffThere'], '"\\ufeff" at column 1 should not be there.'],
  ])('%s', (_, edits, message) => {
    const { rules, findings, output } = check(edits);
    expect(findings[0].message).toContain(message);
    expect([rules, findings[0].line]).toEqual([true, firstDifference(rightOutput(), output)]);
  });

  test('no line end at the end', () => {
    expect(reportOn('hook', rightOutput().trimEnd()).findings).toMatchObject([{ level: 'text', line: 977 }]);
  });

  test('a refusal in other words', () => {
    expect(check(['can not', 'cannot'], ['a', 'b', 'c']).findings).toMatchObject([{ level: 'text', line: 1 }]);
  });
});

describe('another choice on a ruling is a note', () => {
  test('one player alone', () => {
    expect(check([], ['lin'])).toMatchObject({ ...PASSES, notes: [{ topic: 'alone' }] });
  });

  test('no draw at all, even if the program then has to be ended', () => {
    // No known deal lasts until the limit of plays, so the test starts the engine's game just short of that limit.
    const { startGame } = Game.prototype;
    const spy = vi.spyOn(Game.prototype, 'startGame').mockImplementation(function () {
      startGame.call(this);
      this.turn = FLIP_LIMIT - 3;
    });
    onTestFinished(() => spy.mockRestore());
    const report = reportOn('hook', rightOutput(), [], { kind: 'timeout', seconds: 10 });
    expect(report).toMatchObject({ ...PASSES, notes: [{ topic: 'no draw' }] });
  });

  test('an earlier draw', () => {
    const edits = ['while (', 'while (round < 30 && ', 'Winner is ${stillIn()[0].name}', 'No winner'];
    expect(check(edits)).toMatchObject({ ...PASSES, notes: [{ topic: 'early draw' }] });
  });
});
