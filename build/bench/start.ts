import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { SANDBOX_FLAGS } from '../setup/runtime.ts';
import { compare, interleaved, scratchFolder } from './measure.ts';
import { call, ELECTRON, EMPTY_APP, THE_APP, withWindow } from './windows.ts';

const LEFT_ALONE_MS = 2000;

/**
 * `start` is from the start of the process to the first paint with content, which in the app is the whole home screen.
 * The debugger attaches only afterwards, to read the page's own timing.
 */
export async function timeLaunch(
  folder: string,
  data: string,
  leftAlone = LEFT_ALONE_MS,
): Promise<{ start: number; quit: number }> {
  const started = Date.now();
  const flags = [`--user-data-dir=${data}`, '--remote-debugging-port=0', ...SANDBOX_FLAGS];
  const child = spawn(ELECTRON, [folder, ...flags], { stdio: 'ignore' });
  await setTimeout(leftAlone);
  const [port] = readFileSync(join(data, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const painted = await browser
    .contexts()[0]
    .pages()[0]
    .evaluate(() => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime);
  // Electron takes this signal as a request to quit.
  const asked = performance.now();
  child.kill();
  await once(child, 'exit');
  return { start: painted - started, quit: performance.now() - asked };
}

export async function benchStart(): Promise<void> {
  const [appData, emptyData] = [scratchFolder(), scratchFolder()];
  await withWindow(
    THE_APP,
    ({ page }) => call(page, 'profiles.create', { name: 'Player', gender: null, colour: 'teal' }),
    appData,
  );
  await withWindow(EMPTY_APP, async () => undefined, emptyData);
  const [app, empty] = await interleaved(21, [
    async () => (await timeLaunch(THE_APP, appData)).start,
    async () => (await timeLaunch(EMPTY_APP, emptyData)).start,
  ]);
  compare('time to the home screen, against an empty app', app, empty, 'ms', 'at most 1.3');
}
