import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { programFile } from '../../engine/check/testing.ts';
import { cli, CLI, scratchFile, scratchFolder } from '../testing.ts';
import { playsOn } from './check.ts';
import { isRunning } from './testing.ts';

const check = (game, options, file, ...args) => cli(['check', game, ...options, '--', process.execPath, file, ...args]);

test('a right program passes, whatever it writes to standard error', () => {
  const file = programFile('land', 'try {', "console.error('Use of uninitialized value');\ntry {");
  const { status, stdout, stderr } = check('land', ['--games', '2'], file);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Rules: pass\nText: pass\n(Not reached.*\n)?2 games with seed 1\. The program follows/);
});

test('wrong wording is told apart from the rules, with control characters spelled out', () => {
  const { status, stdout } = check('hook', ['--games', '2'], programFile('hook', 'begin!!!', 'begin\\u001b[2J\\u202e'));
  expect(status).toBe(1);
  expect(stdout).toContain('Rules: pass\nText: FAIL\n  Game 1\n');
  expect(stdout).toContain('Line 4: Expected "Game begin!!!", but got "Game begin\\u001b[2J\\u202e".');
  expect(stdout).toMatch(
    /\(2 times\)\nNot reached.*\n2 games with seed 1\. The rules are right\. Only the text is wrong\.\n$/,
  );
});

test('a crash halfway names its line and shows standard error, as one line of JSON', () => {
  const file = programFile('hook', 'round++;', "if (++round > 2) throw new Error('No \\u001b[31mcards');");
  const { status, stdout } = check('hook', ['--json', '--games', '1'], file);
  expect([status, stdout.match(/\n/g).length]).toEqual([1, 1]);
  expect(JSON.parse(stdout)).toMatchObject({
    rules: false,
    text: true,
    findings: [{ line: 44, message: expect.stringMatching(/crashed.*exit status 1[^]*Error: No \\u001b\[31mcards/) }],
    notes: [],
  });
});

test('a hang ends the check after one game', () => {
  const { stdout } = check('land', ['--json', '--timeout', '0.2'], scratchFile('hang.cjs', 'for (;;);'));
  const findings = [{ line: 1, message: expect.stringContaining('time limit of 0.2 seconds') }];
  expect(JSON.parse(stdout)).toMatchObject({ games: 1, rules: false, text: false, findings });
});

test.each([
  ['land', { games: 9, unreached: [] }, 60_000, true],
  ['land', { games: 10, unreached: [] }, 0, false],
  ['land', { games: 10 }, 29_000, true],
  ['land', { games: 10 }, 30_000, false],
  ['land', { games: 99 }, 0, true],
  ['land', { games: 100 }, 0, false],
  ['land', { games: 10, finished: false }, 0, false],
  ['hook', { games: 10 }, 0, false],
])('without --games, %s at %j after %i ms plays on: %s', (game, report, elapsed, expected) => {
  expect(playsOn(game, { finished: true, unreached: ['a corner'], ...report }, elapsed)).toBe(expected);
});

const FIXTURES = join(import.meta.dirname, '../../engine/games/hook/check/fixtures');
const checkIn = (cwd, args, env) =>
  spawnSync(process.execPath, [CLI, 'check', 'hook', ...args], { cwd, env, encoding: 'utf8' });
const withPerl = test.skipIf(spawnSync('perl', ['-v']).status !== 0);

withPerl('with no command, the driver plays the classes in the folder, and a saved game can be run again', () => {
  const folder = join(scratchFolder(), 'games');
  const { status, stdout } = checkIn(FIXTURES, ['--save', folder]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Rules: pass\nText: pass\n(Notes[^]*)?10 games/)]);
  const again = spawnSync('perl', ['-'], {
    cwd: FIXTURES,
    input: readFileSync(join(folder, '4.in')),
    encoding: 'utf8',
  });
  expect(again.stdout).toMatch(/^There 13 players/);
  expect(again.stdout).toBe(readFileSync(join(folder, '4.out'), 'utf8'));
});

withPerl('a hang when one of four players is out is found by default', () => {
  const folder = scratchFolder();
  cpSync(FIXTURES, folder, { recursive: true });
  const game = join(folder, 'Game.pm');
  const hang = '$round++; 1 while $self->stillIn < @players;';
  writeFileSync(game, readFileSync(game, 'utf8').replace('$round++;', hang));
  expect(JSON.parse(checkIn(folder, ['--timeout', '2', '--json']).stdout).findings).toMatchObject([
    { about: 'rules', game: 2, message: expect.stringContaining('The program hangs') },
  ]);
});

withPerl('a Perl script finds the classes in the current folder, as on the course’s Perl', () => {
  const script = scratchFile('main.pl', 'use Player; print "There 2 players"');
  expect(checkIn(FIXTURES, ['--games', '1', '--', 'perl', script]).stdout).toContain('the game is not over');
});

test('without Perl, the driver says so', () => {
  const { status, stderr } = checkIn(FIXTURES, [], { PATH: scratchFolder() });
  expect([status, stderr]).toEqual([1, expect.stringContaining('"perl" was not found, and the check needs it')]);
});

test('the command keeps its own options when PowerShell has removed the --', () => {
  const log = scratchFile('arguments.json', '');
  const source = `require('fs').writeFileSync(process.argv[2], JSON.stringify(process.argv.slice(3)))`;
  const args = ['-jar', '--json', '--', '--version', '--games'];
  cli(['check', '--seed', 'a', 'land', '--games', '1', process.execPath, scratchFile('log.cjs', source), log, ...args]);
  expect(JSON.parse(readFileSync(log, 'utf8'))).toEqual(args);
});

test('the same seed gives the same answers, and each game has its own', () => {
  const source = `const fs = require('fs'); fs.appendFileSync(process.argv[2], fs.readFileSync(0, 'utf8') + ' ')`;
  const answersWith = (seed) => {
    const log = scratchFile('answers.txt', '');
    check('land', ['--games', '2', '--seed', seed], scratchFile('copy.cjs', source), log);
    return readFileSync(log, 'utf8').split(' ');
  };
  const [first, again, other] = ['a', 'a', 'b'].map(answersWith);
  expect(again).toEqual(first);
  expect(new Set([first[0], first[1], other[0]]).size).toBe(3);
  expect(new Set(first[0].trim().split('\n'))).toEqual(new Set(['y', 'n', 'x']));
});

test.each([
  [['land', '--', './no-such-program', 'x'], 'The program "./no-such-program" was not found'],
  [['land', '--'], "missing required argument 'command'"],
  [['casino', '--', 'x'], 'Choose from hook, land.'],
  [['land', '--timeout', '0', '--', 'x'], 'seconds above 0'],
])('check %j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = cli(['check', ...args]);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(message)]]);
});

// Windows has no way to send Ctrl-C to one process.
test.skipIf(process.platform === 'win32')('Ctrl-C ends the program too', async () => {
  const file = scratchFile('pid', '');
  const program = scratchFile(
    'hang.cjs',
    `require('fs').writeFileSync(process.argv[2], String(process.pid)); for (;;);`,
  );
  const checker = spawn(process.execPath, [CLI, 'check', 'land', '--', process.execPath, program, file]);
  const pid = () => Number(readFileSync(file, 'utf8'));
  await expect.poll(pid, { timeout: 30_000 }).toBeGreaterThan(0);
  checker.kill('SIGINT');
  expect(await once(checker, 'exit')).toEqual([130, null]);
  await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
});
