import { join } from 'node:path';
import { app, BrowserWindow, type WebContents } from 'electron';
import { log } from './log.ts';
import { PAGE_ORIGIN } from './origin.ts';

/** A screen that crashes again this soon is left for the home screen. */
const CRASH_LOOP_MS = 3000;

function watchPage(page: WebContents): void {
  let lastCrash = 0;
  page.on('render-process-gone', (_event, details) => {
    log.error('The page crashed', details);
    // The address names the game, so a reload comes back to it.
    const looping = Date.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = Date.now();
    // Navigating from inside this event brings the main process down too.
    setImmediate(() => (looping ? page.loadURL(`${PAGE_ORIGIN}/index.html`) : page.reload()));
  });
  page.on('console-message', ({ level, message }) => level === 'error' && log.error('In the page:', message));
}

export function focusWindow(): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (window?.isMinimized()) window.restore();
  window?.show();
  window?.focus();
}

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 960,
    minHeight: 640,
    show: false,
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => window.show());
  watchPage(window.webContents);
  void window.loadURL(`${PAGE_ORIGIN}/index.html`);
  return window;
}
