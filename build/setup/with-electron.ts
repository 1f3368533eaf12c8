import { join } from 'node:path';
import { fail, run } from './run.ts';
import { ensureRuntime, PROJECT, SANDBOX_FLAGS } from './runtime.ts';
import { ensureSandbox, openApp } from './sandbox.ts';
import { ELECTRON_LIBRARIES, ensureSystemPackages, VIRTUAL_DISPLAY } from './system-packages.ts';

/** xvfb-run sets only DISPLAY, so these variables stop Electron and GTK from using a Wayland desktop. */
const X11_ONLY = {
  WAYLAND_DISPLAY: undefined,
  WAYLAND_SOCKET: undefined,
  XDG_SESSION_TYPE: 'x11',
  GDK_BACKEND: 'x11',
};

/** Runs a Node script that opens windows. On Linux they go to a virtual display, so as not to disturb anyone. */
function runWithDisplay(args: string[], env: NodeJS.ProcessEnv): void {
  if (process.platform !== 'linux') return run(process.execPath, args, { env });
  ensureSystemPackages(VIRTUAL_DISPLAY);
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', process.execPath, ...args], {
    env: { ...env, ...X11_ONLY },
  });
}

const [task, ...args] = process.argv.slice(2);

const naming = (executable: string): NodeJS.ProcessEnv => ({ ...process.env, ELECTRON_EXEC_PATH: executable });

function sandboxedElectron(): string {
  const { executable } = ensureRuntime();
  ensureSandbox(executable, args);
  return executable;
}

const TASKS: Partial<Record<string, () => void | Promise<void>>> = {
  // npm runs scripts in the project's folder, but file names should be relative to where the command was typed.
  start: () => openApp(args, process.env.INIT_CWD),
  // The pseudo-language has data of its own, because a game stores its characters' names as they were when it began.
  pseudo: async () => {
    const { writePseudoLanguage } = await import('./pseudo-language.ts');
    const folder = join(PROJECT, '.cache', 'pseudo');
    openApp([writePseudoLanguage(folder), `--user-data-dir=${join(folder, 'data')}`, ...args], process.env.INIT_CWD);
  },
  dev: () =>
    run(
      process.execPath,
      ['node_modules/electron-vite/bin/electron-vite.js', '--watch', '--', ...SANDBOX_FLAGS, ...args],
      { env: naming(sandboxedElectron()) },
    ),
  bench: () => runWithDisplay(['build/bench/main.ts', ...args], naming(sandboxedElectron())),
  // This task checks all the packages that the tests need at once, so that the user can install them with one command.
  'check-system': () => ensureSystemPackages([...ELECTRON_LIBRARIES, ...VIRTUAL_DISPLAY]),
  e2e: () =>
    runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...args], naming(ensureRuntime().executable)),
};

await (TASKS[task] ?? fail(`Unknown task "${task}".`))();
