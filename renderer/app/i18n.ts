/// <reference lib="esnext.intl" />
import { computed, ref, shallowRef } from 'vue';
import {
  formatChecked,
  formatFault,
  formatNumber,
  nounIn,
  NUMBER_STYLES,
  translator,
} from '../../electron/contract/values.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { Catalogue, NounKey, Translate } from '../../electron/locales/translate.ts';
import type { KeyPart, MessageKey } from '../../engine/core/messages.ts';
import { CallError } from './api.ts';
import { isolate } from './isolate.ts';

const catalogue = shallowRef<Catalogue>({ locale: 'en', messages: {}, figures: {} });
export const locale = computed(() => catalogue.value.locale);
// A parameter may be a name in a right-to-left script, so each is isolated to keep it from reordering the sentence.
const translate = computed(() => translator(catalogue.value, isolate));

export const t: Translate = (key, ...params) => translate.value(key, ...params);
/** Formats a message without type-checking its parameters, because they were checked where they were made. */
export const tChecked = (key: MessageKey, params: object = {}): string => formatChecked(t, key, params);
export const noun = (key: NounKey): Noun => nounIn(t, key);

/** Returns whether a message exists. Some messages exist only for certain games or events. */
export const hasMessage = <Key extends string>(key: Key): key is Extract<Key, MessageKey> =>
  key in catalogue.value.messages;
export const tIfAny = (key: string, params?: object): string => (hasMessage(key) ? tChecked(key, params) : '');

declare module 'vue' {
  interface ComponentCustomProperties {
    t: Translate;
  }
}

export function setLanguage(next: Catalogue): void {
  catalogue.value = next;
  document.documentElement.lang = next.locale;
  document.title = t('app.name');
}

export const systemLocale = ref('en-US');

/** Dates use the app's language, but take the day and month order and the 12- or 24-hour clock from the system. */
export const dateLocale = computed(() => {
  const system = new Intl.Locale(systemLocale.value).maximize();
  const { hourCycle } = new Intl.DateTimeFormat(systemLocale.value, { hour: 'numeric' }).resolvedOptions();
  const regional = new Intl.Locale(locale.value, { region: system.region, hourCycle });
  if (regional.language !== 'en' || system.language === 'en') return regional;
  // English has no date formats for most regions and would default to American, so the system's order picks GB or US.
  const parts = new Intl.DateTimeFormat(systemLocale.value).formatToParts().map(({ type }) => type);
  return new Intl.Locale(parts.indexOf('day') < parts.indexOf('month') ? 'en-GB' : 'en-US', { hourCycle });
});

/** The first day of the week is a number from 1 for Monday to 7 for Sunday. */
export const firstWeekday = computed(() => new Intl.Locale(systemLocale.value).getWeekInfo().firstDay);

// People whose language the app lacks also use English, so in English names are sorted by the system's locale.
const names = computed(
  () => new Intl.Collator(locale.value === 'en' ? systemLocale.value : locale.value, { numeric: true }),
);
export const compareNames = (first: string, second: string): number => names.value.compare(first, second);

// Each date format is built on first use, because building even one would noticeably slow startup.
const dateTimes = computed(
  () => new Intl.DateTimeFormat(dateLocale.value, { dateStyle: 'medium', timeStyle: 'short' }),
);
const days = computed(() => new Intl.DateTimeFormat(dateLocale.value, { month: 'short', day: 'numeric' }));

const styled = (style: keyof typeof NUMBER_STYLES) => (value: number) =>
  formatNumber(locale.value, value, NUMBER_STYLES[style]);
export const number = (value: number): string => formatNumber(locale.value, value);
export const percent = styled('percent');
export const money = styled('money');
export const signedMoney = styled('moneyChange');
export const signed = (change: number): string => (change === 0 ? `±${number(0)}` : styled('gain')(change));
export const dateTime = (time: number): string => dateTimes.value.format(time);
export const day = (time: number): string => days.value.format(time);

type Part = string | false | null | undefined | 0;

/** Joins sentences with spaces and skips empty ones. No space is added after full-width punctuation such as "。". */
export const sentences = (...parts: Part[]): string =>
  parts.filter(Boolean).reduce<string>((text, next) => text + (/^$|[。！？]$/.test(text) ? '' : ' ') + next, '');

/** Ends a heading or label with a full stop, so that a screen reader pauses before the text that follows. */
export const asSentence = (text: string): string => (/[.!?。！？]$/.test(text) ? text : t('status.sentence', { text }));

export const labels = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');

export function formatError(error: unknown): string {
  if (error instanceof CallError) return formatFault(t, error.fault);
  // An error's own message is always in English, so only the error's name is shown.
  return t('fault.unexpected', { detail: error instanceof Error ? error.name : 'Error' });
}

export interface Labelled<Value> {
  value: Value;
  label: string;
}

/** Builds a control's options. Each value is labelled with the message whose key is `before + value + after`. */
export function labelled<Before extends string, Value extends KeyPart<Before, After>, After extends string = ''>(
  values: readonly Value[],
  before: Before,
  after?: After,
): Labelled<Value>[] {
  return values.map((value) => ({ value, label: tChecked(`${before}${value}${after ?? ''}` as MessageKey) }));
}
