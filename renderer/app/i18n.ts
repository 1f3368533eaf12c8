/// <reference lib="esnext.intl" />
import { computed, ref, shallowRef } from 'vue';
import {
  formatChecked,
  formatFault,
  nounIn,
  NUMBER_STYLES,
  numberFormat,
  translator,
} from '../../electron/contract/values.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { Catalogue, NounKey, Translate } from '../../electron/locales/translate.ts';
import type { KeyPart, MessageKey } from '../../engine/core/messages.ts';
import { CallError } from './api.ts';
import { isolate } from './isolate.ts';

const catalogue = shallowRef<Catalogue>({ locale: 'en', messages: {}, figures: {} });
export const locale = computed(() => catalogue.value.locale);
// Any text that is put into a sentence may be a name in a right-to-left script, so each is isolated.
const translate = computed(() => translator(catalogue.value, isolate));

export const t: Translate = (key, ...params) => translate.value(key, ...params);
/** Formats a message whose parameters were checked where they were made, such as a coach's reason. */
export const tChecked = (key: MessageKey, params: object = {}): string => formatChecked(t, key, params);
export const noun = (key: NounKey): Noun => nounIn(t, key);

/** Says whether there is such a message, for one that only some games or events have. */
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
const dateTimes = computed(
  () => new Intl.DateTimeFormat(dateLocale.value, { dateStyle: 'medium', timeStyle: 'short' }),
);
const days = computed(() => new Intl.DateTimeFormat(dateLocale.value, { month: 'short', day: 'numeric' }));

const styled = (style: keyof typeof NUMBER_STYLES) => (value: number) =>
  numberFormat(locale.value, NUMBER_STYLES[style]).format(value);
export const number = (value: number): string => numberFormat(locale.value).format(value);
export const percent = styled('percent');
export const money = styled('money');
export const signedMoney = styled('moneyChange');
export const signed = (change: number): string => (change === 0 ? `±${number(0)}` : styled('gain')(change));
export const dateTime = (time: number): string => dateTimes.value.format(time);
export const day = (time: number): string => days.value.format(time);

type Part = string | false | null | undefined | 0;

/** Sets whole sentences one after another, and leaves out any that is absent. No space follows a full-width stop. */
export const sentences = (...parts: Part[]): string =>
  parts.filter(Boolean).reduce<string>((text, next) => text + (/^$|[。！？]$/.test(text) ? '' : ' ') + next, '');

/** Sets whole labels side by side, and leaves out any that is absent. */
export const labels = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');

export function formatError(error: unknown): string {
  if (error instanceof CallError) return formatFault(t, error.fault);
  // An error's own message is in English, whatever the player's language.
  return t('fault.unexpected', { detail: error instanceof Error ? error.name : 'Error' });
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
  return values.map((value) => ({ value, label: tChecked(`${before}${value}${after ?? ''}` as MessageKey) }));
}
