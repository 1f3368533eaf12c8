/** Maps the name of each language's catalogue to the language's own name for itself. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ru: 'Русский',
  ja: '日本語',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
};
export type Locale = keyof typeof LANGUAGES;
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** Cantonese is read in Chinese. */
function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language === 'yue' ? 'zh' : language}-${script}`;
}

/** The first of the system's languages that the app has, by language and script. A region implies a script. */
export function matchLocale(preferred: readonly string[]): Locale {
  const wanted = preferred.flatMap((name) => languageTag(name) ?? []).map(writingOf);
  return wanted.flatMap((writing) => LOCALES.filter((locale) => writingOf(locale) === writing)).at(0) ?? 'en';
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
