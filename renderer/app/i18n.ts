/// <reference lib="esnext.intl" />
import { compile, type MessageContext } from '@intlify/core';
import { computed, ref } from 'vue';
import { createI18n, type MessageCompiler } from 'vue-i18n';
import type { KeyPart, MessageKey } from '../../electron/locales/languages.ts';
import type { Messages } from '../../electron/locales/messages.ts';
import { CallError } from './api.ts';
import { isolate } from './isolate.ts';

/** Any value put into a sentence may be a name, so each is isolated. A name on its own has an element to itself. */
const messageCompiler: MessageCompiler = (source, options) => {
  // Most messages are plain text, and the parser is slow to warm up.
  if (typeof source === 'string' && !/[{|@]/.test(source)) return () => source;
  const message = compile(source, options);
  return (context: MessageContext) =>
    message({
      ...context,
      named(key: string) {
        const value = context.named(key);
        return typeof value === 'string' ? isolate(value) : value;
      },
    });
};

export const i18n = createI18n<[Messages], string, false>({ legacy: false, globalInjection: false, messageCompiler });
export const { locale } = i18n.global;

/** A number in place of the parameters, or after them, picks the plural form. */
export const t = i18n.global.t as (key: MessageKey, params?: object | number, count?: number) => string;
/** For a message that only some games or events have. */
export const hasMessage = (key: string): key is MessageKey => i18n.global.te(key);
export const tIfAny = (key: string, params?: object): string => (hasMessage(key) ? t(key, params ?? {}) : '');

declare module 'vue' {
  interface ComponentCustomProperties {
    t: typeof t;
  }
}

export function setLanguage(language: string, messages: Messages): void {
  i18n.global.setLocaleMessage(language, messages);
  locale.value = language;
  document.documentElement.lang = language;
}

export const systemLocale = ref('en-US');

/** Dates are in the app's language, and in the order and on the clock of the system's region. */
export const dateLocale = computed(() => {
  const system = new Intl.Locale(systemLocale.value).maximize();
  const { hourCycle } = new Intl.DateTimeFormat(systemLocale.value, { hour: 'numeric' }).resolvedOptions();
  const regional = new Intl.Locale(locale.value, { region: system.region, hourCycle });
  if (regional.language !== 'en' || system.language === 'en') return regional;
  // English has no forms of its own for most regions, and would fall back on the American ones.
  const parts = new Intl.DateTimeFormat(systemLocale.value).formatToParts().map(({ type }) => type);
  return new Intl.Locale(parts.indexOf('day') < parts.indexOf('month') ? 'en-GB' : 'en-US', { hourCycle });
});

/** From 1 for Monday to 7 for Sunday. */
export const firstWeekday = computed(() => new Intl.Locale(systemLocale.value).getWeekInfo().firstDay);

// English also stands in for the languages that the app lacks, whose speakers keep their own alphabet's order.
const names = computed(
  () => new Intl.Collator(locale.value === 'en' ? systemLocale.value : locale.value, { numeric: true }),
);
export const compareNames = (first: string, second: string): number => names.value.compare(first, second);

// Each is built when first used: a date format alone would add noticeably to the start.
const numbers = computed(() => new Intl.NumberFormat(locale.value));
const percents = computed(() => new Intl.NumberFormat(locale.value, { style: 'percent' }));
const dateTimes = computed(
  () => new Intl.DateTimeFormat(dateLocale.value, { dateStyle: 'medium', timeStyle: 'short' }),
);
const days = computed(() => new Intl.DateTimeFormat(dateLocale.value, { month: 'short', day: 'numeric' }));
const lists = computed(() => new Intl.ListFormat(locale.value));

export const number = (value: number): string => numbers.value.format(value);
export const percent = (share: number): string => percents.value.format(share);
export const dateTime = (time: number): string => dateTimes.value.format(time);
export const day = (time: number): string => days.value.format(time);
export const list = (items: string[]): string => lists.value.format(items.map(isolate));
export const signed = (change: number): string => `${change < 0 ? '−' : change > 0 ? '+' : '±'}${Math.abs(change)}`;
export const money = (amount: number): string => `${amount < 0 ? '−' : ''}$${number(Math.abs(amount))}`;
export const signedMoney = (amount: number): string => `${amount > 0 ? '+' : ''}${money(amount)}`;

export function formatError(error: unknown): string {
  // An error's own message is in English, whatever the player's language.
  if (!(error instanceof CallError))
    return t('fault.unexpected', { detail: error instanceof Error ? error.name : 'Error' });
  const { code, params, file } = error.fault;
  const cause = t(`fault.${code}`, params);
  return file === undefined ? cause : t('fault.inFile', { file, cause });
}

export interface Labelled<Value> {
  value: Value;
  label: string;
}

/** The options of a control. Each value's label is the message whose key has it between `before` and `after`. */
export function labelled<Before extends string, Value extends KeyPart<Before, After>, After extends string = ''>(
  values: readonly Value[],
  before: Before,
  after?: After,
): Labelled<Value>[] {
  return values.map((value) => ({ value, label: t(`${before}${value}${after ?? ''}` as MessageKey) }));
}
