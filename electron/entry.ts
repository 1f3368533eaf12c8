// The app starts here. A package's fuses keep Electron from running as Node, so its command line runs in the main
// process, which this file makes behave as Node does. A package's script asks for that with `--command-line -- ARGS`.
import { existsSync } from 'node:fs';
import { createRequire, enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

const load = createRequire(import.meta.url);
let isExiting = false;

/** Electron's own `process.exit` returns to its caller, and runs no handler of `exit`. */
function exitAtOnce(status = process.exitCode): never {
  process.exitCode = status;
  if (!isExiting) {
    isExiting = true;
    process.emit('exit', Number(status ?? 0));
  }
  return (process as unknown as { reallyExit(status: number): never }).reallyExit(Number(process.exitCode ?? 0));
}

/** Electron would show a dialog, and wait for ever. */
function crash(error: unknown): never {
  console.error(error);
  return exitAtOnce(1);
}

async function runCommandLine(args: string[]): Promise<void> {
  process.exit = exitAtOnce;
  process.on('uncaughtException', crash);
  app.disableHardwareAcceleration();
  app.dock?.hide();
  if (process.platform === 'win32') {
    // Electron gives Windows a standard input that is always at its end, so the real one is opened by its number.
    const { createReadStream } = load('node:fs') as typeof import('node:fs');
    let input: unknown;
    Object.defineProperty(process, 'stdin', { get: () => (input ??= createReadStream('', { fd: 0 })) });
  }
  await app.whenReady();
  // By now Electron has made these signals end it with status 0. Listening and then ceasing to restores their defaults.
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, crash).off(signal, crash);

  const launcher = new URL('../hook-and-dice.js', import.meta.url).href;
  process.argv = [process.execPath, launcher, ...args];
  await import(launcher);
  // Electron does not end when nothing is left to do, and ending it would drop what a slow pipe has not yet taken.
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
  exitAtOnce();
}

/** The compiled code is saved this long after the start, when the first screen is up. */
const SAVE_CODE_MS = 1500;

/** The main process keeps its compiled code beside the page's, once Chromium has made that private folder. */
function openApp(): void {
  const folder = join(app.getPath('userData'), 'Code Cache');
  if (existsSync(folder)) enableCompileCache(join(folder, 'main'));
  load('./main.cjs');
  setTimeout(flushCompileCache, SAVE_CODE_MS).unref();
}

const end = process.argv.indexOf('--');
if (process.argv[end - 1] === '--command-line') runCommandLine(process.argv.slice(end + 1)).catch(crash);
else openApp();
