import { app, BrowserWindow } from 'electron';
import type { Command } from '../contract/index.ts';

export const SCHEME = 'app';
export const APP_ORIGIN = `${SCHEME}://hook-and-dice`;

/** `npm run dev` sets the address of the development server. A packaged app ignores that address. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_ORIGIN = DEV_SERVER ?? APP_ORIGIN;

export function tellPage(command: Command): void {
  BrowserWindow.getAllWindows().at(0)?.webContents.send('command', command);
}
