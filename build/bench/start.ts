import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { SANDBOX_FLAGS } from '../runtime.ts';
import { compare, interleaved, scratchFolder } from './measure.ts';
import { call, ELECTRON, EMPTY_APP, THE_APP, withWindow } from './windows.ts';

const LEFT_ALONE_MS = 2000;

/**
 * From the start of the process to the first paint with content, which in the app is the whole home screen.
 * The debugger attaches only afterwards, to read the page's own timing.
 */
async function timeToScreen(folder: string, data: string): Promise<number> {
  const started = Date.now();
  const flags = [`--user-data-dir=${data}`, '--remote-debugging-port=0', ...SANDBOX_FLAGS];
  const child = spawn(ELECTRON, [folder, ...flags], { stdio: 'ignore' });
  await setTimeout(LEFT_ALONE_MS);
  const [port] = readFileSync(join(data, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const painted = await browser
    .contexts()[0]
    .pages()[0]
    .evaluate(() => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime);
  child.kill();
  await once(child, 'exit');
  return painted - started;
}

export async function benchStart(): Promise<void> {
  const [appData, emptyData] = [scratchFolder(), scratchFolder()];
  await withWindow(
    THE_APP,
    ({ page }) => call(page, 'profiles.create', { name: 'Player', gender: null, colour: 'teal' }),
    appData,
  );
  await withWindow(EMPTY_APP, async () => undefined, emptyData);
  const [app, empty] = await interleaved(9, [
    () => timeToScreen(THE_APP, appData),
    () => timeToScreen(EMPTY_APP, emptyData),
  ]);
  compare('time to the home screen, against an empty app', app, empty, 'ms', 'at most 1.3');
}
