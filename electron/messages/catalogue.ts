import { en } from './en/index.ts';
import { zhHans } from './zh-Hans/index.ts';
import { zhHant } from './zh-Hant/index.ts';

export const CATALOGUES = { en, 'zh-Hant': zhHant, 'zh-Hans': zhHans } satisfies Record<string, typeof en>;
export type Locale = keyof typeof CATALOGUES;

/** The first of the system's languages that the app speaks. Chinese goes by its script, which a region implies. */
export function matchLocale(preferred: readonly string[]): Locale {
  const tag = preferred.find((name) => /^(en|zh|yue)\b/.test(name)) ?? 'en';
  if (tag.startsWith('en')) return 'en';
  return /\bHant\b|^(yue|zh-(TW|HK|MO))\b(?!-Hans)/.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
