// Runs one of the tasks that need Electron, after making sure that there is one.
import { runWithDisplay } from './display.ts';
import { fail, isRoot, run } from './run.ts';
import { ensureRuntime } from './runtime.ts';

const [task, ...args] = process.argv.slice(2);
const { executable } = ensureRuntime();
const env = { ...process.env, ELECTRON_EXEC_PATH: executable };

// Chromium refuses to start its sandbox as root.
const appArgs = isRoot ? ['--no-sandbox', ...args] : args;

const TASKS: Partial<Record<string, () => void>> = {
  start: () => run(executable, ['.', ...appArgs]),
  dev: () =>
    run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', '--watch', '--', ...appArgs], { env }),
  bench: () => runWithDisplay(['build/bench/main.ts', ...args], env),
  e2e: () => runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...args], env),
};

(TASKS[task] ?? fail(`Unknown task "${task}".`))();
