import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { SANDBOX_FLAGS } from '../setup/runtime.ts';
import { compare, interleaved, scratchFolder } from './measure.ts';
import { call, ELECTRON, EMPTY_APP, THE_APP, withWindow, type Running } from './windows.ts';

const LEFT_ALONE_MS = 2000;

// Times one launch and quit. `start` runs from the start of the process to the first paint with content, which in the
// app is the whole home screen. The debugger attaches only afterwards, so that it does not slow the start.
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
  // Electron treats the signal that `kill` sends as an ordinary request to quit.
  const asked = performance.now();
  child.kill();
  await once(child, 'exit');
  return { start: painted - started, quit: performance.now() - asked };
}

/** Setting `BASELINE=FOLDER` also compares the start with that of another checkout, which must be built. */
export async function benchStart(): Promise<void> {
  const apps = [EMPTY_APP, THE_APP, ...(process.env.BASELINE ? [process.env.BASELINE] : [])];
  const launches = [];
  for (const app of apps) {
    const data = scratchFolder();
    const signIn = ({ page }: Running): Promise<unknown> =>
      call(page, 'profiles.create', { name: 'Player', gender: null, colour: 'teal' });
    await withWindow(app, app === EMPTY_APP ? async () => undefined : signIn, data);
    launches.push(async () => (await timeLaunch(app, data)).start);
  }
  const [empty, own, baseline] = await interleaved(21, launches);
  compare('time to the home screen, against an empty app', own, empty, 'ms', 'at most 1.25');
  if (baseline) compare('time to the home screen, against the baseline', own, baseline, 'ms', 'at most 1.05');
}
