import { PROJECT } from './folders.ts';
import { run } from './run.ts';
import { ensureRuntime, SANDBOX_FLAGS } from './runtime.ts';
import { ensureSandbox } from './sandbox.ts';

/** File names among the arguments are relative to `cwd`. */
export function openApp(args: string[], cwd?: string): void {
  const { executable } = ensureRuntime();
  ensureSandbox(executable, args);
  run(executable, [PROJECT, ...SANDBOX_FLAGS, ...args], { cwd });
}
