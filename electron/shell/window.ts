import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type Rectangle, type WebContents } from 'electron';
import { readValue, writeValue } from '../database/settings.ts';
import type { AppState } from './app-state.ts';
import { iconFile } from './appearance.ts';
import { logError } from './log.ts';
import { buildContextMenu } from './menu.ts';
import { PAGE_ORIGIN } from './page.ts';
import { placementSchema, placeWindow, smallestSize } from './placement.ts';

/** The page's `--page` token, so that the window never flashes white before the page has painted. */
const PAGE_COLOURS = { light: '#f3ead7', dark: '#101815' };

/** A screen that crashes again this soon is left for the home screen. */
const CRASH_LOOP_MS = 3000;

function watchPage(page: WebContents): void {
  let lastCrash = 0;
  page.on('render-process-gone', (_event, details) => {
    logError('The page crashed', details);
    // The address names the game, so a reload comes back to it.
    const looping = Date.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = Date.now();
    // Navigating from inside this event brings the main process down too.
    setImmediate(() => (looping ? page.loadURL(`${PAGE_ORIGIN}/index.html`) : page.reload()));
  });
  page.on('console-message', ({ level, message }) => level === 'error' && logError('In the page:', message));
}

export function focusWindow(): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (window?.isMinimized()) window.restore();
  window?.show();
  window?.focus();
}

function rememberPlace(window: BrowserWindow, state: AppState): void {
  window.on('close', () => {
    try {
      writeValue(state.preferences, 'window', { bounds: window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      // A full disk must not keep the window open.
      logError(error);
    }
  });
}

function workAreas(): Rectangle[] {
  return [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
}

/** A screen can go, or be scaled up, under an open window. */
function keepOnScreen(window: BrowserWindow): void {
  function refit(): void {
    if (window.isDestroyed()) return;
    const { width, height } = smallestSize(workAreas());
    window.setMinimumSize(width, height);
    if (window.isNormal()) window.setBounds(placeWindow(window.getBounds(), workAreas()));
  }
  screen.on('display-added', refit).on('display-removed', refit).on('display-metrics-changed', refit);
}

function offerContextMenu(window: BrowserWindow, { t }: AppState): void {
  window.webContents.on('context-menu', (_event, click) => {
    // The place matters when the menu key opens it. With the frame, macOS adds its own items for text.
    const { x, y, frame, menuSourceType: sourceType } = click;
    buildContextMenu(t, click)?.popup({ window, x, y, sourceType, frame: frame ?? undefined });
  });
}

export function openWindow(state: AppState): void {
  const saved = readValue(state.preferences, 'window', placementSchema);
  const smallest = smallestSize(workAreas());
  const window = new BrowserWindow({
    ...placeWindow(saved?.bounds, workAreas()),
    minWidth: smallest.width,
    minHeight: smallest.height,
    title: state.t('app.name'),
    icon: iconFile(),
    backgroundColor: PAGE_COLOURS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  if (saved?.maximized) window.maximize();
  keepOnScreen(window);
  rememberPlace(window, state);
  offerContextMenu(window, state);
  watchPage(window.webContents);
  void window.loadURL(`${PAGE_ORIGIN}/index.html`);
}
