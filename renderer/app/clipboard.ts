import type { MessageKey } from '../../electron/locales/languages.ts';
import { call } from './api.ts';
import { t } from './i18n.ts';
import { useNotices } from './notices.ts';

export async function copyText(text: string, notice: MessageKey): Promise<void> {
  await call('app.copy', { text });
  useNotices().show(() => t(notice), 'good');
}
