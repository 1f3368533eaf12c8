import { expect, test } from 'vitest';
import { transcript } from '../records/transcript.ts';
import { cases } from '../testing.ts';
import { linesOf, MOST_LINES_AHEAD } from './lines.ts';
import { reportOn } from './testing.ts';
import { CheckReport } from './report.ts';

const SAMPLE = [...transcript(cases('hook')[0].record)].join('');
const CRASH = { kind: 'crash', status: 1, signal: null, errors: 'Oops' };
const FLOOD = { kind: 'flood', megabytes: 50, onStandardError: false };

test('lines are the same wherever the chunks are cut, and an endless one is cut short', () => {
  const lines = [...linesOf(['a\r', '\nb', 'c\r\r\n\n', 'x'.repeat(9_000), 'x'.repeat(9_000)])];
  expect(lines.map(({ text }) => text)).toEqual(['a', 'bc\r', '', 'x'.repeat(10_000)]);
  expect(lines.map(({ number, ended }) => [number, ended]).slice(2)).toEqual([
    [3, true],
    [4, false],
  ]);
});

test.each([
  [{ kind: 'exit' }, 'the game is not over. Expected a card from liz.'],
  [CRASH, 'exit status 1. Its standard error ends:\nOops'],
  [{ ...CRASH, status: null, signal: 'SIGSEGV', errors: '' }, 'signal SIGSEGV'],
  [{ kind: 'timeout', seconds: 10 }, 'hangs'],
  [FLOOD, 'floods its output'],
])('a game cut short by %j has that one finding', (ending, message) => {
  const { findings } = reportOn('hook', SAMPLE.slice(0, SAMPLE.indexOf('liz ==>') + 3), [], ending);
  expect(findings).toMatchObject([{ level: 'rules', line: 20, message: expect.stringContaining(message) }]);
});

test('a killed program is not blamed for its last, unfinished line', () => {
  const output = SAMPLE.slice(0, SAMPLE.indexOf('==> card 10') + '==> card 1'.length);
  expect(reportOn('hook', output, [], FLOOD).findings).toMatchObject([{ topic: 'flood' }]);
});

test.each([
  [CRASH, []],
  [FLOOD, [{ topic: 'ended' }]],
])('%j after a broken rule is no second finding', (ending, notes) => {
  const report = reportOn('hook', SAMPLE.replace('has 26 cards', 'has 27 cards'), [], ending);
  expect(report).toMatchObject({ findings: [{ topic: 'hand' }], notes });
});

test('a crash after a whole game is a note', () => {
  expect(reportOn('hook', SAMPLE, [], CRASH)).toMatchObject({ findings: [], notes: [{ topic: 'crash', line: 977 }] });
});

test.each(['hook', 'land'])('%s gives up on output that has no move for too long', (game) => {
  const opening = game === 'hook' ? SAMPLE.slice(0, 500) : '';
  const { findings } = reportOn(game, opening + '\n'.repeat(2 * MOST_LINES_AHEAD));
  expect(findings).toMatchObject([{ topic: 'lost' }]);
});

test('a figure that one game shows to be a wrong rule is not also wrong text', () => {
  const remarks = ['text', 'rules'].map((level) => [{ level, topic: 'toll', line: 1, message: level }]);
  const report = new CheckReport({
    corners: [],
    follow: () => ({ remarks: remarks.shift(), began: true, end: 'over' }),
  });
  for (let game = 0; game < 2; game++) report.addGame({ output: [], ending: { kind: 'exit' } }, []);
  expect([report.rules, report.text, report.findings]).toMatchObject([false, true, [{ game: 2 }]]);
});
