import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';
import { SharedApp } from './shared-app.ts';

/** Starts a virtual display for this worker, so that no other test's window takes its focus or its clipboard. */
async function withOwnDisplay({}, use) {
  if (process.platform !== 'linux') return use();
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1920x1200x24']);
  const [number] = await once(createInterface(server.stdout), 'line');
  server.stderr.resume();
  process.env.DISPLAY = `:${number}`;
  await use();
  server.kill();
}

async function withSharedApp({}, use) {
  const app = new SharedApp();
  await use(app);
  await app.dispose();
}

/** A `test` shares the worker's app, with empty data and a reloaded page. A failure ends the worker and its app. */
export const test = base.extend({
  display: [withOwnDisplay, { scope: 'worker', auto: true }],
  sharedApp: [withSharedApp, { scope: 'worker' }],
  app: async ({ sharedApp }, use) => {
    await use(sharedApp);
    await sharedApp.reset();
    expect(sharedApp.errors).toEqual([]);
  },
  page: async ({ app }, use) => use(await app.open()),
});

/** A `testAlone` gets its own app, to test the launch or the data folder, or to change the clock or main process. */
export const testAlone = test.extend({
  folderName: [undefined, { option: true }],
  app: async ({ folderName }, use) => {
    const app = new App(folderName);
    await use(app);
    await app.dispose();
    expect(app.errors).toEqual([]);
  },
});

export { expect };
