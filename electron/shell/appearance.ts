import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import type { Settings } from '../contract/settings.ts';
import { readSettings } from '../database/settings.ts';
import { loadCatalogue } from '../locales/catalogues.ts';
import { matchLocale, type Locale } from '../locales/languages.ts';
import type { Catalogue } from '../locales/translate.ts';
import { rememberAppearance } from '../recovery/preferences.ts';
import type { AppState } from './app-state.ts';
import { logError } from './log.ts';
import { buildMenu } from './menu.ts';

/** Only a packaged app has an icon file. */
export function iconFile(): string | undefined {
  return app.isPackaged ? join(process.resourcesPath, 'icon.png') : undefined;
}

export function localeFor(language: Settings['language']): Locale {
  const asked = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  return language === 'system' ? matchLocale(asked) : language;
}

/** A developer can replace the messages with a file's, as `npm run pseudo` does. A packaged app ignores the switch. */
async function catalogueFor(language: Settings['language']): Promise<Catalogue> {
  const catalogue = await loadCatalogue(localeFor(language));
  const file = !app.isPackaged && app.commandLine.getSwitchValue('messages-file');
  return file ? { ...catalogue, messages: JSON.parse(readFileSync(file, 'utf8')) } : catalogue;
}

/** Applies the saved theme and language to everything outside the page, such as the menu. */
export async function applySettings(state: AppState): Promise<void> {
  const { theme, language } = readSettings(state.preferences);
  nativeTheme.themeSource = theme;
  try {
    if (state.data.status.opening > 0) rememberAppearance(state.data.path, state.preferences);
  } catch (error) {
    // A failure, as on a full disk, is only logged, because the settings themselves are already saved in the database.
    logError(error);
  }
  state.speak(await catalogueFor(language));
  const { t } = state;
  app.setAboutPanelOptions({
    applicationName: t('app.name'),
    applicationVersion: app.getVersion(),
    copyright: t('app.legal'),
    iconPath: iconFile(),
  });
  Menu.setApplicationMenu(buildMenu(state));
}
