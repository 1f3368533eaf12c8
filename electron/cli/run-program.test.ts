import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../testing.ts';
import { runProgram } from './run-program.ts';
import { isRunning } from './testing.ts';

const run = (source, { input = '', seconds = 30, args = [] } = {}) =>
  runProgram([process.execPath, scratchFile('program.cjs', source), ...args], input, seconds);

test('the arguments reach the program untouched, and its input can be read to the end', async () => {
  const args = ['--json', '--', '$HOME', '*', 'a b', '"', '; echo no'];
  const source = `console.log(JSON.stringify([process.argv.slice(2), require('fs').readFileSync(0, 'utf8')]))`;
  const { output, ending } = await run(source, { input: 'y\nn\n', args });
  expect([JSON.parse(output.join('')), ending]).toEqual([[args, 'y\nn\n'], { kind: 'exit' }]);
});

test.runIf(process.platform === 'win32')('a batch file is started with its arguments intact', async () => {
  const args = ['a b', 'x&y', '"', '^', 'C:\\folder\\', ''];
  const script = scratchFile('program.cjs', 'console.log(JSON.stringify(process.argv.slice(2)))');
  const { output } = await runProgram([scratchFile('run.cmd', '@%*'), process.execPath, script, ...args], '', 30);
  expect(JSON.parse(output.join(''))).toEqual(args);
});

test('a program may leave its input unread, and warn on standard error', async () => {
  const result = await run(`console.error('warning')`, { input: 'y\n'.repeat(2 ** 20) });
  expect(result).toEqual({ output: [], ending: { kind: 'exit' } });
});

test('a crash keeps only the end of standard error', async () => {
  const { ending } = await run(`for (let n = 1; n <= 5000; n++) console.error(n); process.exitCode = 3`);
  expect(ending).toMatchObject({ kind: 'crash', status: 3, errors: expect.stringMatching(/^4981\n[\d\n]+\n5000$/) });
});

test.each([
  ['stdout', false],
  ['stderr', true],
])('one endless line on %s is a flood', async (stream, onStandardError) => {
  const { output, ending } = await run(
    `const x = 'x'.repeat(2 ** 20); (function more() { process.${stream}.write(x, more) })()`,
  );
  expect(ending).toEqual({ kind: 'flood', megabytes: 50, onStandardError });
  expect(output.reduce((sum, { length }) => sum + length, 0)).toBeLessThan(51 * 2 ** 20);
});

test('a program that hangs is ended, though it ignores a polite signal', async () => {
  const { ending } = await run(`process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)`, { seconds: 0.3 });
  expect(ending).toEqual({ kind: 'timeout', seconds: 0.3 });
});

/** Gives a script that starts a child, which holds the output open for ever, and writes the child's id to `file`. */
const parentOf = (file, detached) => `
  const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit', detached: ${detached} });
  require('fs').writeFileSync(${JSON.stringify(file)}, String(child.pid));
  child.unref();`;
const FLOOD = `const x = 'x'.repeat(2 ** 20); (function more() { process.stdout.write(x, more) })()`;

test.each([
  ['is ended', false, FLOOD, 'flood'],
  ['is ended, and the child has left its group', true, FLOOD, 'flood'],
  ['ends by itself', false, '', 'exit'],
])('a child does not outlive a program that %s', async (_, detached, rest, kind) => {
  const file = scratchFile('pid', '');
  const { ending } = await run(parentOf(file, detached) + rest);
  expect(ending.kind).toBe(kind);
  await expect.poll(() => isRunning(Number(readFileSync(file, 'utf8'))), { timeout: 10_000 }).toBe(false);
});
