// On Linux, Chromium builds its sandbox from a user namespace or, failing that, through a setuid root helper.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, isRoot, quoted, run, succeeds } from './run.ts';
import { ensureRuntime, PROJECT, SANDBOX_FLAGS } from './runtime.ts';

const SETUID = 0o4000;

/** Says whether Chromium can do without the helper. Some systems, such as Ubuntu 24.04, forbid the namespace. */
export function canSandboxUnaided(): boolean {
  if (process.platform !== 'linux') return true;
  return !isRoot && succeeds('unshare', ['--user', '--map-root-user', 'true'], { stdio: 'ignore' });
}

function remedy(executable: string): string {
  const helper = join(dirname(executable), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  // The helper is no remedy if its path has a space, because Chromium splits the path there.
  const helperCanMend = stats && !(stats.uid === 0 && stats.mode & SETUID) && !helper.includes(' ');
  return helperCanMend
    ? `sudo chown root ${quoted(helper)} && sudo chmod 4755 ${quoted(helper)}`
    : 'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
}

/** If Chromium would abort for lack of a sandbox, ends the script with the command that fixes the problem. */
export function ensureSandbox(executable: string, args: string[]): void {
  if (isRoot || args.includes('--no-sandbox') || canSandboxUnaided()) return;
  // The helper or an AppArmor profile may still allow a sandbox, so Electron is started once to find out.
  const { status, stderr } = spawnSync(executable, ['--version'], { encoding: 'utf8' });
  if (status !== 0 && /FATAL.*(sandbox|zygote)/i.test(stderr))
    fail(`This system does not let Chromium make its sandbox. Run:\n\n  ${remedy(executable)}\n`);
}

/** Opens the app. File names among the arguments are relative to `cwd`. */
export function openApp(args: string[], cwd?: string): void {
  const { executable } = ensureRuntime();
  ensureSandbox(executable, args);
  run(executable, [PROJECT, ...SANDBOX_FLAGS, ...args], { cwd });
}
