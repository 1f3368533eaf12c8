import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type Rectangle, type WebContents } from 'electron';
import { readValue, writeValue } from '../database/stored-values.ts';
import type { AppState } from './app-state.ts';
import { iconFile } from './appearance.ts';
import { logError } from './log.ts';
import { buildContextMenu } from './menu.ts';
import { PAGE_ORIGIN } from './page.ts';
import { placementSchema, placeWindow, smallestSize, type Placement } from './placement.ts';

/** These colours match the page's `--page` token, so that the window never flashes white before it paints. */
const PAGE_COLOURS = { light: '#f3ead7', dark: '#101815' };

/** If the page crashes twice within this time, the home screen is loaded instead of the screen that crashed. */
const CRASH_LOOP_MS = 3000;

const SETTLING_MS = 200;

function watchPage(page: WebContents): void {
  let lastCrash = 0;
  page.on('render-process-gone', (_event, details) => {
    logError('The page crashed', details);
    // A reload returns to the same screen, because the address names it, so a screen that always crashes would loop.
    const looping = Date.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = Date.now();
    // The reload is deferred, because navigating from inside this event crashes the main process too.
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

/**
 * Saves the window's state when it closes. A minimised window is saved as it was before, and a full screen is saved
 * with the state that it will return to. Systems differ in what they report at those times, so they are not asked.
 */
function rememberPlace(window: BrowserWindow, state: AppState, opening: Placement): void {
  let place = opening;
  function note(): void {
    if (window.isDestroyed() || window.isMinimized()) return;
    if (window.isFullScreen()) place = { ...place, fullScreen: true };
    else if (window.isMaximized()) place = { ...place, maximized: true, fullScreen: false };
    else place = { bounds: window.getBounds(), maximized: false, fullScreen: false };
  }
  // A window reports its new size before its new state, so it is read only once it has settled.
  let settling: NodeJS.Timeout | undefined;
  function noteSoon(): void {
    clearTimeout(settling);
    settling = setTimeout(note, SETTLING_MS);
  }
  window.on('resize', noteSoon).on('move', noteSoon).on('leave-full-screen', noteSoon).on('unmaximize', noteSoon);
  window.on('maximize', note).on('enter-full-screen', note);

  function save(): void {
    try {
      note();
      writeValue(state.preferences, 'window', place);
    } catch (error) {
      // A failure to save the window's place, as on a full disk, must not keep the window from closing.
      logError(error);
    }
  }
  // Windows does not close a window when the user signs out.
  window.on('close', save).on('session-end', save);
}

function workAreas(): Rectangle[] {
  return [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
}

/** Refits the window whenever the screens change, because one can be unplugged or rescaled while the window is open. */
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
    // The position is needed when the keyboard opens the menu. Given the frame, macOS adds its own items for text.
    const { x, y, frame, menuSourceType: sourceType } = click;
    buildContextMenu(t, click)?.popup({ window, x, y, sourceType, frame: frame ?? undefined });
  });
}

export function openWindow(state: AppState): void {
  const saved = readValue(state.preferences, 'window', placementSchema);
  const smallest = smallestSize(workAreas());
  const bounds = placeWindow(saved?.bounds, workAreas());
  const window = new BrowserWindow({
    ...bounds,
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
  if (saved?.fullScreen) window.setFullScreen(true);
  keepOnScreen(window);
  rememberPlace(window, state, { maximized: false, ...saved, bounds });
  offerContextMenu(window, state);
  watchPage(window.webContents);
  void window.loadURL(`${PAGE_ORIGIN}/index.html`);
}
