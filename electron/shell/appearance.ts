import { Menu, nativeTheme } from 'electron';
import type { AppState } from '../app-state.ts';
import { readSettings } from '../storage/settings.ts';
import { buildMenu } from './menu.ts';

/** Brings everything outside the page into line with the saved settings. */
export function applySettings(state: AppState): void {
  nativeTheme.themeSource = readSettings(state.db).theme;
  Menu.setApplicationMenu(buildMenu(state));
}
