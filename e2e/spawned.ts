import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { canSandboxUnaided } from '../build/setup/sandbox.ts';

async function debuggerAddress(child) {
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    if (line.startsWith('DevTools listening on ')) return line.split(' ').at(-1);
    said.push(line);
  }
  throw new Error(`The app did not start:\n${said.join('\n')}`);
}

/** Starts the app by a command, as a player would, and hands its page to `use`. */
export async function withSpawnedApp(command, args, options, use) {
  // The package is built anew for each run, so its sandbox helper is never setuid.
  const sandbox = canSandboxUnaided() ? [] : ['--no-sandbox'];
  const child = spawn(command, [...args, '--remote-debugging-port=0', '--lang=en-US', ...sandbox], {
    ...options,
    env: { ...process.env, LANGUAGE: 'en_US' },
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const browser = await chromium.connectOverCDP(await debuggerAddress(child));
  child.stderr.resume();
  try {
    const [context] = browser.contexts();
    await use(context.pages()[0] ?? (await context.waitForEvent('page')));
  } finally {
    // The command may be a launcher, and killing that would leave the app running. The app quits without answering.
    const session = await browser.newBrowserCDPSession();
    session.send('Browser.close').catch(() => {});
    await exited;
  }
}
