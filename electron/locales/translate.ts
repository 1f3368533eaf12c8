import { createCoreContext, translate } from '@intlify/core';
import type { Fault, Params } from '../../engine/core/refusal.ts';
import type { MessageKey } from './languages.ts';
import type { Messages } from './messages.ts';

type Translate = (key: MessageKey, params?: Params) => string;

/** Formats messages for the command line, with the compiler that vue-i18n uses inside it. */
export function translator(locale: string, messages: Messages): Translate {
  const context = createCoreContext({
    locale,
    messages: { [locale]: messages },
  });
  return (key, params = {}) => String(translate(context, key, params));
}

export function formatFault(t: Translate, { code, params, file }: Fault): string {
  const cause = t(`fault.${code}`, params);
  return file === undefined ? cause : t('fault.inFile', { file, cause });
}
