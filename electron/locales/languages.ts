import type { Code } from '../../engine/core/codes.ts';
import type { messages as english } from './en/index.ts';

/** Each language's folder, and its native name. */
export const LANGUAGES = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
};
export type Locale = keyof typeof LANGUAGES;
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** Every language has the messages that English has. */
export type Catalogue = typeof english & { waiting: Record<Code<'waiting'>, string> };

type KeysOf<Group> = {
  [Key in keyof Group & (string | number)]: Group[Key] extends string
    ? `${Key extends number ? number : Key}`
    : `${Key}.${KeysOf<Group[Key]>}`;
}[keyof Group & (string | number)];

/** Looking a message up takes one of these, so a key that is built at run time is checked too. */
export type MessageKey = KeysOf<typeof english>;
/** What can stand in a key between these two parts. */
export type KeyPart<
  Before extends string,
  After extends string = '',
  Key = MessageKey,
> = Key extends `${Before}${infer Part}${After}` ? Part : never;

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
