// Runs one of the tasks that need Electron, after making sure that there is one.
import { runWithDisplay } from './display.ts';
import { fail, run } from './run.ts';
import { ensureRuntime, openApp, SANDBOX_FLAGS } from './runtime.ts';

const [task, ...args] = process.argv.slice(2);
const env = { ...process.env, ELECTRON_EXEC_PATH: ensureRuntime().executable };

const TASKS: Partial<Record<string, () => void>> = {
  start: () => openApp(args),
  dev: () =>
    run(
      process.execPath,
      ['node_modules/electron-vite/bin/electron-vite.js', '--watch', '--', ...SANDBOX_FLAGS, ...args],
      { env },
    ),
  bench: () => runWithDisplay(['build/bench/main.ts', ...args], env),
  e2e: () => runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...args], env),
};

(TASKS[task] ?? fail(`Unknown task "${task}".`))();
