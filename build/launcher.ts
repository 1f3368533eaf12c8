#!/usr/bin/env node
// The `hook-and-dice` command that npm installs: the app, or with a command the command line.
import { openApp } from './runtime.ts';

const args = process.argv.slice(2);
if (args.length === 0 || args[0].startsWith('--user-data-dir')) openApp(args);
else await import('../electron/cli/main.ts');
