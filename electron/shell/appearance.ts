import { join } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { readSettings } from '../database/settings.ts';
import { matchLocale } from '../locales/languages.ts';
import { loadMessages } from '../locales/messages.ts';
import type { AppState } from './app-state.ts';
import { buildMenu } from './menu.ts';

/** Only a packaged app has one. */
export function iconFile(): string | undefined {
  return app.isPackaged ? join(process.resourcesPath, 'icon.png') : undefined;
}

/** Brings everything outside the page into line with the saved settings. */
export async function applySettings(state: AppState): Promise<void> {
  const { theme, language } = readSettings(state.preferences);
  nativeTheme.themeSource = theme;
  const asked = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const locale = language === 'system' ? matchLocale(asked) : language;
  [state.messages, state.locale] = [await loadMessages(locale), locale];
  const { t } = state;
  app.setAboutPanelOptions({
    applicationName: t('app.name'),
    applicationVersion: app.getVersion(),
    copyright: t('app.legal'),
    iconPath: iconFile(),
  });
  Menu.setApplicationMenu(buildMenu(state));
}
