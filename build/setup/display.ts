import { run } from './run.ts';
import { ensureSystemPackages, VIRTUAL_DISPLAY } from './system-packages.ts';

/** xvfb-run sets only DISPLAY. Any of these would lead Electron or GTK back to a Wayland desktop. */
const X11_ONLY = {
  WAYLAND_DISPLAY: undefined,
  WAYLAND_SOCKET: undefined,
  XDG_SESSION_TYPE: 'x11',
  GDK_BACKEND: 'x11',
};

/** Runs a Node script that opens windows. On Linux they go to a virtual display, clear of the developer's own. */
export function runWithDisplay(args: string[], env: NodeJS.ProcessEnv): void {
  if (process.platform !== 'linux') return run(process.execPath, args, { env });
  ensureSystemPackages(VIRTUAL_DISPLAY);
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', process.execPath, ...args], {
    env: { ...env, ...X11_ONLY },
  });
}
