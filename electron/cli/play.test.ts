import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cases } from '../../engine/testing.ts';
import { CLI, cli, scratchFile, scratchFolder } from '../testing.ts';

// The course's published samples are not ours to copy, so the tests compare hashes of them.
const SAMPLE_1 = '631c1b7f35b041ece67653f9facc644f26b11ae5fd23f1c816aa0f0dbeaaa68e';
const SAMPLE_2 = '83d298f2a93f9990919430942aad00c03b12408f415b5a732ee68ee73e1fb3bd';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const saved = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { deck } = cases('hook')[0].record.setup;

test('the course shuffle prints the published sample', () => {
  expect(sha256(cli(['play', 'hook', '--players', 'lin,liz', '--shuffle', 'course']).stdout)).toBe(SAMPLE_1);
});

test('names that PowerShell has joined with spaces are players, but a list with commas keeps its spaces', () => {
  expect(sha256(cli(['play', 'hook', '--players', 'lin liz', '--shuffle', 'course']).stdout)).toBe(SAMPLE_1);
  expect(cli(['play', 'hook', '--players', 'Mei Ling,Bo', '--shuffle', 'course']).stdout).toMatch(/^There 2 players/);
});

test.each([
  JSON.stringify(deck),
  `\uFEFF${deck.join('\r\n').toLowerCase()}\r\n`,
  deck.join(', '),
  JSON.stringify(cases('hook')[0].record),
])('a deck file is read however it is laid out (%#)', (content) => {
  expect(sha256(cli(['play', 'hook', '--players', 'lin, liz', '--deck', scratchFile('deck', content)]).stdout)).toBe(
    SAMPLE_1,
  );
});

test('three players get the assignment’s error line, from play and from transcript', () => {
  for (const args of [
    ['play', 'hook', '--players', 'a,b,c'],
    ['transcript', scratchFile('three.json', cases('refused')[2].record)],
  ]) {
    const { stdout, stderr, status } = cli(args);
    expect([sha256(stdout), status]).toEqual([SAMPLE_2, 1]);
    expect(stderr).toContain('cannot be shared');
  }
});

test('a bad step leaves the transcript’s output empty', () => {
  expect(cli(['transcript', scratchFile('seven.json', cases('refused')[5].record)])).toMatchObject({
    stdout: '',
    status: 1,
  });
});

test.each([
  [['land'], 'y\n'],
  [['land', '--opponent', 'Greedy'], 'n\n'],
  [['land', '--quick', '--players', 'a,b,c', '--opponent', 'expert'], 'n\n'],
  [['casino'], 'y\n1,000 High\nn\n'],
])('a whole game of %j prints its own transcript, apart from questions asked again', (args, answers) => {
  const file = join(scratchFolder(), 'game.json');
  const { stdout, status } = cli(['play', ...args, '--seed', '7', '--save', file], answers.repeat(3000));
  expect(status).toBe(0);
  expect(stdout).toMatch(/Game over! winner: [ABC].\n$/);
  expect(stdout.replace(/^(.*\? \[.*\n)\1+/gm, '$1')).toBe(cli(['transcript', file]).stdout);
  expect(saved(file).seed).toBe('7');
});

test('anything but y or n is asked again, and the end of input saves the game without its seed', () => {
  const file = join(scratchFolder(), 'game.json');
  const { stdout, stderr, status } = cli(['play', 'land', '--seed', 'golden', '--save', file], 'yes\n\n N \r\nY\r\n');
  expect([stderr, status]).toEqual(['', 0]);
  expect(stdout).toContain(`turn.\n${'Pay $500 to throw two dice? [y/n]\n'.repeat(3)}Points of dice: 5\n`);
  expect(saved(file).steps).toEqual(['two-dice no', 'roll 5', 'buy yes']);
  expect(saved(file).seed).toBeUndefined();
});

const closePipe = (child) => {
  child.stdout.destroy();
  child.stdin.write('y\n');
};

test.skipIf(process.platform === 'win32').each([
  ['Ctrl-C', (child) => child.kill('SIGINT'), 130],
  ['a closed pipe', closePipe, 0],
])('%s ends the game cleanly, and saves it', async (_, interrupt, status) => {
  const file = join(scratchFolder(), 'game.json');
  const child = spawn(process.execPath, [CLI, 'play', 'land', '--seed', 'golden', '--save', file]);
  const errors = child.stderr.toArray();
  child.stdin.write('n\n');
  await new Promise((resolve) => child.stdout.on('data', (text) => text.includes('buy the land') && resolve()));
  interrupt(child);
  expect(await once(child, 'exit')).toEqual([status, null]);
  expect((await errors).join('')).toBe('');
  expect(saved(file).steps.slice(0, 2)).toEqual(['two-dice no', 'roll 5']);
});

test.each([
  ['play chess', 'Choose from hook, angler, land, casino'],
  ['play land --opponent simple', 'Unknown bot "simple"'],
  ['play land --shuffle course', '--shuffle does not apply'],
  ['play hook --players alone', 'number of players: 1'],
  ['play land --save no/such/folder.json', 'no/such/folder.json: There is no such'],
  ['arena hook random random', 'Choose from angler, land, casino'],
  ['arena land random', 'cannot be played by 1'],
  ['arena casino random random --quick', '--quick does not apply'],
  ['arena land random random --buy-outs', '--buy-outs does not apply to land'],
  ['play quayside --buy-outs --quick', '--quick does not apply to quayside'],
  ['arena land random constructor', 'Unknown bot'],
  ['arena land random random --games 1.5', 'whole number'],
])('"%s" gets one line that names the cause', (line, cause) => {
  const { stdout, stderr, status } = cli(line.split(' '));
  expect([stdout, status, stderr.trim().split('\n').length]).toEqual(['', 1, 1]);
  expect(stderr).toContain(cause);
});

test.each([
  [['play', 'quayside', '--save'], undefined],
  [['play', 'quayside', '--buy-outs', '--save'], { buyOuts: true }],
  [['arena', 'quayside', 'random', 'keen', '--games', '1', '--buy-outs', '--records'], { buyOuts: true }],
])('%j plays under the rules %j', (args, houseRules) => {
  const file = join(scratchFolder(), 'game.json');
  const { stdout, status } = cli([...args, file, '--seed', '7'], '1\n2\n3\n4\n5\n6\n'.repeat(60));
  expect([status, JSON.parse(readFileSync(file, 'utf8')).houseRules]).toEqual([0, houseRules]);
  expect(/bought from|buy-out games/.test(stdout)).toBe(Boolean(houseRules));
});

test('every command has help, and the program a version', () => {
  for (const command of ['replay', 'transcript', 'play', 'arena', 'review', 'verify'])
    expect(cli([command, '--help']).stdout).toContain(`Usage: hook-and-dice ${command}`);
  expect(cli(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('answers piped as UTF-16 are read', () => {
  const play = (input) => cli(['play', 'land', '--seed', 'golden'], input).stdout;
  expect(play(Buffer.from('\uFEFFn\r\ny\r\n', 'utf16le'))).toBe(play('n\ny\n'));
});

test('--save leaves a file as it is until a person has answered', () => {
  const file = scratchFile('game.json', 'a finished game');
  cli(['play', 'casino', '--save', file], 'what?\n');
  expect(readFileSync(file, 'utf8')).toBe('a finished game');
  cli(['play', 'land', '--save', file], 'n\n');
  expect(saved(file).steps[0]).toBe('two-dice no');
});

test
  .runIf(process.platform === 'linux')
  .each([['play hook --seed 1 --save'], ['arena land greedy greedy --games 3 --records']])(
  '"%s" leaves the old file whole when its write fails',
  (line) => {
    const file = scratchFile('game.json', 'a finished game');
    const { status, stderr } = spawnSync('prlimit', ['--fsize=100', process.execPath, CLI, ...line.split(' '), file]);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining('EFBIG')]);
    expect(readFileSync(file, 'utf8')).toBe('a finished game');
    expect(readdirSync(dirname(file))).toEqual(['game.json']);
  },
);

test('Angler in the terminal shows the person’s hand and no other, and its transcript shows none', () => {
  const file = join(scratchFolder(), 'game.json');
  const { stdout } = cli(
    ['play', 'angler', '--seed', '7', '--save', file],
    '2\n3\n4\n5\n6\n7\n8\n9\n10\nj\nPlay q\nk\na\n'.repeat(24),
  );
  expect(stdout).toMatch(/Game over! winner: (You|Computer).\n$/);
  expect(stdout).toContain(`You, play which card? [${saved(file).setup.deck.slice(4, 8).join('/')}]`);
  expect(stdout).not.toContain('Computer, play which');
  expect(cli(['transcript', file]).stdout).not.toContain('[');
});

test('three play the quick game of Golden Hook, with either shuffle, and its record replays', () => {
  const file = scratchFile('quick.json', '');
  const { stdout } = cli(['play', 'hook', '--quick', '--players', 'a,b,c', '--shuffle', 'course', '--save', file]);
  expect(JSON.parse(readFileSync(file, 'utf8')).houseRules).toEqual({ courseShuffle: true, rounds: 30 });
  const { round, winner, cards } = JSON.parse(cli(['replay', file]).stdout);
  expect(round).toBe(30);
  expect(stdout).toContain(`Round 30 was the last. Cards held:\n${'abc'[winner]}: ${cards[winner]}\n`);
});
