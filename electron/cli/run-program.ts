// A program that is being checked runs within limits of time and output, but is not sandboxed.
import { spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import type { Ending, Run } from '../../engine/check/report.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultInFile, withFile } from '../files/faults.ts';

type Program = ChildProcessByStdio<null, Readable, Readable>;

const MEGABYTES = 50;
const ERROR_CHARACTERS = 4_000;
const ERROR_LINES = 20;
/** A stray child process can hold the output open after the program ends, so reading stops this long after the end. */
const LINGER_MS = 500;
const IS_WINDOWS = process.platform === 'win32';

// The input is a file and not a pipe, so that the program may leave it unread or reopen it as /dev/stdin. The file's
// name is removed at once, so the file disappears when it is closed.
function openInput(text: string): number {
  const file = join(tmpdir(), `hook-and-dice-${randomUUID()}.txt`);
  return withFile(file, () => {
    writeFileSync(file, text, { flag: 'wx' });
    const descriptor = openSync(file, 'r');
    rmSync(file);
    return descriptor;
  });
}

function faultInStarting(name: string, error: unknown): unknown {
  const isMissing = name === '' || (error as NodeJS.ErrnoException).code === 'ENOENT';
  return isMissing ? new Refusal('noProgram', { value: JSON.stringify(name) }) : faultInFile(name, error);
}

// Node cannot start a batch file, such as `npm` or `mvn` on Windows. cross-spawn does, and quotes its arguments.
async function start([name, ...args]: readonly string[], input: string): Promise<Program> {
  const descriptor = openInput(input);
  try {
    // `detached` gives the program its own process group, so that its children can be killed with it.
    const program = spawn(name, args, {
      stdio: [descriptor, 'pipe', 'pipe'],
      detached: !IS_WINDOWS,
      windowsHide: true,
      // The course's Perl looked for classes in the current folder, which Perl 5.26 and later do only with this set.
      env: { PERL_USE_UNSAFE_INC: '1', ...process.env },
    });
    await once(program, 'spawn');
    return program as Program;
  } catch (error) {
    throw faultInStarting(name, error);
  } finally {
    closeSync(descriptor);
  }
}

/** Lists a process and all its descendants, since some of them may have process groups of their own. */
function familyOf(pid: number): number[] {
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const processes = [...table.matchAll(/(\d+) +(\d+)/g)].map(([, own, parent]) => [Number(own), Number(parent)]);
  const family = new Set([pid]);
  for (const member of family) for (const [own, parent] of processes) if (parent === member) family.add(own);
  return [...family];
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // There is nothing to kill: the process leads no group, or the group has ended.
  }
}

function endWithChildren({ pid, exitCode, signalCode }: Program): void {
  if (pid === undefined) return;
  const isRunning = exitCode === null && signalCode === null;
  if (!IS_WINDOWS) (isRunning ? familyOf(pid) : [pid]).forEach(killGroup);
  else if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
}

function lastLines(text: string): string {
  return text.trimEnd().split(/\r?\n/).slice(-ERROR_LINES).join('\n');
}

export async function runProgram(command: readonly string[], input: string, seconds: number): Promise<Run> {
  const program = await start(command, input);
  const output: string[] = [];
  let errors = '';
  const bytes = { output: 0, errors: 0 };
  let limit: Ending | undefined;

  const kill = (): void => endWithChildren(program);
  const stopReading = (): void => [program.stdout, program.stderr].forEach((stream) => stream.destroy());
  const stopAt = (reached: Ending): void => {
    limit ??= reached;
    kill();
    stopReading();
  };
  const count = (stream: keyof typeof bytes, text: string): void => {
    bytes[stream] += Buffer.byteLength(text);
    if (bytes.output + bytes.errors > MEGABYTES * 2 ** 20)
      stopAt({ kind: 'flood', megabytes: MEGABYTES, onStandardError: bytes.errors > bytes.output });
  };

  program.stdout.setEncoding('utf8').on('data', (text: string) => {
    output.push(text);
    count('output', text);
  });
  program.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-ERROR_CHARACTERS);
    count('errors', text);
  });
  let timer = setTimeout(() => stopAt({ kind: 'timeout', seconds }), 1000 * seconds);
  program.once('exit', () => {
    kill();
    clearTimeout(timer);
    timer = setTimeout(stopReading, LINGER_MS);
  });
  process.once('exit', kill);

  // On Windows, a missing command is known only once the shell that looked for it has ended.
  const [status, signal] = (await once(program, 'close')
    .catch((error) => Promise.reject(faultInStarting(command[0], error)))
    .finally(() => {
      clearTimeout(timer);
      process.off('exit', kill);
    })) as [number | null, string | null];
  const ending: Ending = status === 0 ? { kind: 'exit' } : { kind: 'crash', status, signal, errors: lastLines(errors) };
  return { output, ending: limit ?? ending };
}
