import { app, dialog } from 'electron';
import { loadCatalogue } from '../locales/catalogues.ts';
import { formatFault, translator } from '../locales/translate.ts';
import { faultOf } from '../recovery/faults.ts';
import { localeFor } from './appearance.ts';
import { log } from './log.ts';

/** The app exits after this long even with the error box open, since nobody closes it when a script starts the app. */
const LONGEST_SHOWN_MS = 15_000;

async function explain(error: unknown): Promise<void> {
  const t = translator(await loadCatalogue(localeFor('system')));
  const format = (cause: unknown): string => formatFault(t, faultOf(cause));
  const causes =
    error instanceof AggregateError ? [t('trouble.noFolder'), ...error.errors.map(format)] : [format(error)];
  const [message, detail] = [t('trouble.cannotStart'), causes.join('\n')];
  console.error(`${message}\n${detail}`);
  if (!(error instanceof AggregateError)) await log('error', error);
  await app.whenReady();
  await dialog.showMessageBox({ type: 'error', title: t('app.name'), message, detail });
}

/** The lock is released before the error is shown, so that another launch can try. */
export function failToStart(error: unknown): void {
  app.releaseSingleInstanceLock();
  setTimeout(() => app.exit(1), LONGEST_SHOWN_MS);
  void explain(error)
    .catch(() => console.error(error))
    .finally(() => app.exit(1));
}
