import { app, dialog } from 'electron';
import { loadMessages } from '../locales/messages.ts';
import { faultOf } from '../recovery/faults.ts';
import { localeFor } from './appearance.ts';
import { log } from './log.ts';

/** An app that was started by a script has nobody to close the message. */
const LONGEST_SHOWN_MS = 15_000;

async function explain(error: unknown): Promise<void> {
  const { formatFault, translator } = await import('../locales/translate.ts');
  const locale = localeFor('system');
  const t = translator(locale, await loadMessages(locale));
  const format = (cause: unknown): string => formatFault(t, faultOf(cause));
  const causes =
    error instanceof AggregateError ? [t('trouble.noFolder'), ...error.errors.map(format)] : [format(error)];
  const [message, detail] = [t('trouble.cannotStart'), causes.join('\n')];
  console.error(`${message}\n${detail}`);
  if (!(error instanceof AggregateError)) await log('error', error);
  await app.whenReady();
  await dialog.showMessageBox({ type: 'error', title: t('app.name'), message, detail });
}

/** Says why the app cannot start, on the terminal and in a box, and ends it. The folder is let go of first. */
export function failToStart(error: unknown): void {
  app.releaseSingleInstanceLock();
  setTimeout(() => app.exit(1), LONGEST_SHOWN_MS);
  void explain(error)
    .catch(() => console.error(error))
    .finally(() => app.exit(1));
}
