#!/usr/bin/env node
// This is the `hook-and-dice` command that npm installs. It opens the app, or the command line for a subcommand.
import { existsSync } from 'node:fs';
import { printable } from '../../electron/cli/output.ts';
import { fail } from '../setup/run.ts';
import { openApp } from '../setup/sandbox.ts';
import { appArguments, filesAmong } from './app-arguments.ts';

const args = appArguments(process.argv.slice(2));

if (args) {
  const missing = filesAmong(args).find((file) => !existsSync(file));
  if (missing) fail(`error: ${printable(missing)}: no such file`);
  openApp(args);
} else {
  await import('../../electron/cli/main.ts');
}
