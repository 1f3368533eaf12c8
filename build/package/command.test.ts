import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../electron/testing.ts';
import { appArguments } from './app-arguments.ts';
import { shellScript } from './command.ts';

test
  .skipIf(process.platform === 'win32')
  .each([
    [[]],
    [['LICENSE', 'package.json']],
    [['--inspect', '--lang=zh-TW', '--disable-gpu']],
    [['--user-data-dir', 'play', 'LICENSE']],
    [['replay', 'a b.json', '', '*']],
    [['check', 'land', '--', 'java', '-jar', '$HOME']],
    [['--version']],
    [['-h']],
    [['replya', 'LICENSE']],
    [['LICENSE', '--help']],
    [['--no-sandbox', 'verify', 'LICENSE']],
  ])('the script sends %j where npm’s command does, and opens no window without a sandbox', (typed) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'script'), shellScript('a & b', 'linux'), { mode: 0o755 });
  writeFileSync(join(folder, 'a & b'), '#!/bin/sh\nfor word; do echo "$word"; done', { mode: 0o755 });
  const passed = spawnSync(join(folder, 'script'), typed, { encoding: 'utf8' }).stdout.split('\n').slice(0, -1);
  const forTheApp = appArguments(typed);
  if (forTheApp) expect(passed).toEqual(forTheApp);
  else expect(passed.slice(passed.indexOf('--') - 1)).toEqual(['--command-line', '--', ...typed]);
});
