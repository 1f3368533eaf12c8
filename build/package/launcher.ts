#!/usr/bin/env node
// This is the `hook-and-dice` command of npm and of the packages. It opens the app, or runs a subcommand.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fail } from '../setup/run.ts';
import { openApp } from '../setup/sandbox.ts';
import { appArguments, filesAmong } from './app-arguments.ts';

const args = appArguments(process.argv.slice(2));

if (args) {
  const missing = filesAmong(args).find((file) => !existsSync(file));
  if (missing) {
    const { printable } = await import('../../electron/cli/output.ts');
    fail(`error: ${printable(missing)}: no such file`);
  }
  // Windows's script leaves the choice to this file, and a process that runs the command line never opens a window.
  if (process.versions.electron) spawn(process.execPath, args, { detached: true, stdio: 'ignore' }).unref();
  else openApp(args);
} else {
  await import('../../electron/cli/main.ts');
}
