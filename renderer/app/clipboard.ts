import type { KeysWith } from '../../engine/core/messages.ts';
import { call } from './api.ts';
import { t } from './i18n.ts';
import { useNotices } from './notices.ts';

export async function copyText(text: string, notice: KeysWith<object>): Promise<void> {
  await call('app.copy', { text });
  useNotices().show(() => t(notice), 'good');
}
