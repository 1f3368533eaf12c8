// These tests run the package's command with no Node on the path, no display and no home, and compare it with npm's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { PACKAGED_COMMAND } from '../build/package/unpacked.ts';
import { cases, sized } from '../engine/testing.ts';
import { expect, test } from '@playwright/test';

test.skip(process.platform === 'win32', 'These tests need a POSIX shell and signals.');

// macOS's script keeps the usual data folder, so it needs a home.
const HOME = process.platform === 'linux' ? '/dev/null' : process.env.HOME;
const TOOLS = ['readlink', 'head', 'cat', 'sleep'];
const STUDENT = resolve('engine/games/hook/check/fixtures/program.mjs');
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Gives each install a folder of its own, with the same files, and a path that has its command and little else. */
function folderFor(install) {
  const folder = test.info().outputPath(install, 'my games');
  const bin = test.info().outputPath(install, 'bin');
  for (const path of [folder, bin]) mkdirSync(path, { recursive: true });
  for (const tool of TOOLS) {
    const home = ['/usr/bin', '/bin'].find((path) => readdirSync(path).includes(tool));
    symlinkSync(join(home, tool), join(bin, tool));
  }
  const npm = `#!/bin/sh\nexec "$NODE" "$LAUNCHER" "$@"\n`;
  if (install === 'npm') writeFileSync(join(bin, 'hook-and-dice'), npm, { mode: 0o755 });
  else symlinkSync(PACKAGED_COMMAND, join(bin, 'hook-and-dice'));
  const records = ['hook', 'land', 'casino', 'angler', 'quayside'].map((game) => cases(game)[0].record);
  writeFileSync(join(folder, 'Zoë.jsonl'), lines([...records, { format: 'other' }]));
  const env = { PATH: bin, HOME, NODE: process.execPath, LAUNCHER: resolve('out/hook-and-dice.js'), STUDENT };
  // The package is compared on three threads with npm's command on one, whatever the machine has.
  return { cwd: folder, env: { ...env, HOOK_AND_DICE_THREADS: install === 'npm' ? '1' : '3' } };
}

async function outcome(install, script, meddle) {
  const place = folderFor(install);
  const child = spawn('/bin/sh', ['-c', script], place);
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
    meddle ? meddle(child) : child.stdin.end('y\nn\nwhat?\ny\n'),
  ]);
  const files = readdirSync(place.cwd).map((file) => [file, readFileSync(join(place.cwd, file), 'utf8')]);
  return { stdout: stdout.replace(/in [\d.]+ s|"seconds":[\d.]+/g, ''), stderr, status, signal, files };
}

async function expectSame(script, expected, meddle) {
  const [npm, packaged] = [await outcome('npm', script, meddle), await outcome('package', script, meddle)];
  expect(npm).toMatchObject(expected);
  expect(packaged).toEqual(npm);
}

const prints = (pattern, status = 0) => ({ stdout: expect.stringMatching(pattern), status });
const refuses = (pattern) => ({ stderr: expect.stringMatching(pattern), status: 1 });

const QUICK = [
  ['hook-and-dice --version', prints(/^\d+\.\d+\.\d+\n$/)],
  ['hook-and-dice replay Zoë.jsonl', { ...prints(/"quayside"/), ...refuses(/Zoë.jsonl:6/) }],
  ['hook-and-dice play land --seed 1 --save game.json', prints(/Player B/)],
  ['hook-and-dice arena land steady greedy --games 1500 --seed 1 --json', prints(/"wins"/)],
];
const FULL = [
  ['hook-and-dice --help', prints(/Commands:/)],
  ['hook-and-dice help arena', prints(/Bots:/)],
  ['hook-and-dice replya Zoë.jsonl', refuses(/unknown command/)],
  ['hook-and-dice gmae.json', refuses(/no such file/)],
  ['hook-and-dice replay --no-sandbox Zoë.jsonl', refuses(/unknown option/)],
  ['hook-and-dice play hook --players "a b,c,d"', { status: 1 }],
  ['hook-and-dice verify Zoë.jsonl', refuses(/seed/)],
  ['hook-and-dice transcript Zoë.jsonl | head -n 1', prints(/^.+\n$/)],
  ['hook-and-dice transcript Zoë.jsonl | (sleep 2; cat)', prints(/Player B/)],
  ['cat Zoë.jsonl | hook-and-dice review --json /dev/stdin', prints(/"lesson"/, 1)],
  ['hook-and-dice check hook --json -- "$NODE" "$STUDENT" --help', prints(/"rules":true/)],
  ['hook-and-dice check hook -- no-such-program', refuses(/no-such-program/)],
  ['hook-and-dice arena angler careful random --games 10000 --seed 1 --records all.jsonl', prints(/wins/)],
  [
    'hook-and-dice arena quayside planner random --games 12 --seed 1 --records all.jsonl && ' +
      'hook-and-dice review all.jsonl Zoë.jsonl all.jsonl 2>&1',
    prints(/accuracy/, 1),
  ],
];

for (const [script, expected] of sized(QUICK, [...QUICK, ...FULL])) test(script, () => expectSame(script, expected));

/** Sends the signal once the command has begun to print. */
const interrupt = (signal) => async (child) => {
  child.stdin.write('y\n');
  await once(child.stdout, 'readable');
  child.kill(signal);
};

for (const [signal, status] of sized(
  [['SIGINT', 130]],
  [
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ],
)) {
  test(`${signal} ends a game with status ${status}, and saves it`, async () => {
    const script = 'exec hook-and-dice play land --seed 1 --save game.json';
    const ended = await outcome('package', script, interrupt(signal));
    expect(ended).toMatchObject({ status, stderr: '' });
    expect(JSON.parse(Object.fromEntries(ended.files)['game.json'])).toMatchObject({ game: 'land' });
  });
}

test('a command is one process', async () => {
  test.skip(process.platform !== 'linux', 'Only the script for Linux asks for that.');
  let children = '';
  // Chromium starts its other processes only while the command is waiting.
  await outcome('package', 'exec hook-and-dice check hook --games 1 -- sleep 1', async (child) => {
    while (child.exitCode === null && child.signalCode === null)
      children += await text(spawn('ps', ['-o', 'args=', '--ppid', String(child.pid)]).stdout);
  });
  expect(children).not.toContain('--type=');
});

test('Ctrl-C ends a command that is busy and does not listen for it', async () => {
  const script = 'exec hook-and-dice review Zoë.jsonl $(i=0; while [ $((i += 1)) -lt 999 ]; do echo Zoë.jsonl; done)';
  expect(await outcome('package', script, interrupt('SIGINT'))).toMatchObject({ signal: 'SIGINT' });
});
