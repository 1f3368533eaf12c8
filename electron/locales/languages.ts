import type { FaultCode, GameId } from '../../engine/core/codes.ts';
import type { en } from './en/index.ts';

/** What shared code looks up by a fault's code or a game's id. */
interface LookedUp {
  fault: Record<FaultCode, string>;
  game: Record<GameId, Record<'name' | 'pitch' | 'facts' | 'chart', string>>;
  record: { fastestWin: Partial<Record<GameId, string>>; bestScore: Record<GameId, string> };
  rules: Record<GameId, object>;
}
export type Catalogue = typeof en & LookedUp;

/** Each is loaded only when it is wanted. */
export const CATALOGUES = {
  en: async () => (await import('./en/index.ts')).en,
  'zh-Hant': async () => (await import('./zh-Hant/index.ts')).zhHant,
  'zh-Hans': async () => (await import('./zh-Hans/index.ts')).zhHans,
} satisfies Record<string, () => Promise<Catalogue>>;
export type Locale = keyof typeof CATALOGUES;

/** The first of the system's languages that the app speaks. Chinese goes by its script, which a region implies. */
export function matchLocale(preferred: readonly string[]): Locale {
  const tag = preferred.find((name) => /^(en|zh|yue)\b/.test(name)) ?? 'en';
  if (tag.startsWith('en')) return 'en';
  return /\bHant\b|^(yue|zh-(TW|HK|MO))\b(?!-Hans)/.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** A system's name for a locale, such as `de_DE.UTF-8@euro`, as a tag that `Intl` accepts. C and POSIX have none. */
export function languageTag(name: string): string | undefined {
  if (/posix/i.test(name)) return undefined;
  const tag = name.replaceAll('_', '-');
  // macOS adds the region in this way when it is not the language's own: `en_US@rg=gbzzzz`.
  const region = /[@;]rg=([a-z]{2})/.exec(tag)?.[1];
  const base = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?\b/.exec(tag)?.[0];
  return base && region ? new Intl.Locale(base, { region }).baseName : base;
}
