// Formats the catalogues' ICU messages, for the window, the menus and the command line alike.
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { formatToParts, type Formatters } from 'intl-messageformat';
import type { MessageKey, ParamsArgument } from '../../engine/core/messages.ts';
import type { Fault } from '../../engine/core/refusal.ts';
import { Noun } from './noun.ts';
import { formatNumber, NUMBER_STYLES } from './numbers.ts';

const STYLES = { number: NUMBER_STYLES, date: {}, time: {} };

export interface Catalogue {
  locale: string;
  messages: Record<string, string>;
  /** The rules' prices and limits, which any message can quote without being given them. */
  figures: Record<string, number>;
}

export type Translate = <Key extends MessageKey>(key: Key, ...params: ParamsArgument<Key>) => string;

/** Formats a message whose parameters were checked where they were made, such as a fault or a coach's reason. */
export function formatChecked(t: Translate, key: MessageKey, params: object): string {
  return (t as (key: MessageKey, params: object) => string)(key, params);
}

/** The keys of the names that a language can inflect. */
export type NounKey = Extract<MessageKey, `place.${string}` | `opponent.${string}.name` | `game.${string}.name`>;

/** The message of such a name may select on `form`. If it does not, the name is the same in every form. */
export const nounIn = (t: Translate, key: NounKey): Noun =>
  new Noun((form) => (form === 'inflects' ? 'yes' : formatChecked(t, key, { form })));

/** Every name and text that is put into a message goes through `protect` first. */
export function translator({ locale, messages, figures }: Catalogue, protect = (text: string) => text): Translate {
  // The library's own class is not used, because building one looks up the list of all locales, which slows the start.
  const parsed = new Map<string, MessageFormatElement[]>();
  const implied: Record<string, string | number> = { ...figures, form: 'plain' };
  const lists: Partial<Record<Intl.ListFormatStyle, Intl.ListFormat>> = {};
  let plurals: Intl.PluralRules | undefined;
  const formatters: Formatters = {
    getNumberFormat: (_, options) =>
      ({
        format: (value: number) => formatNumber(locale, value, options as Intl.NumberFormatOptions),
      }) as Intl.NumberFormat,
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(locale, options),
    getPluralRules: (_, options) =>
      options?.type === 'ordinal' ? new Intl.PluralRules(locale, options) : (plurals ??= new Intl.PluralRules(locale)),
  };

  function write(value: unknown, form: string): string {
    if (Array.isArray(value)) {
      // A list takes the form `narrow` to leave out its "and".
      const style = form === 'narrow' ? form : 'long';
      return (lists[style] ??= new Intl.ListFormat(locale, { style })).format(value.map((item) => write(item, form)));
    }
    if (typeof value === 'number') return formatNumber(locale, value);
    return protect(value instanceof Noun ? value.inForm(form) : String(value));
  }

  return (key, ...[params]) => {
    const source = messages[key];
    // Most messages are plain text, and the parser is slow to warm up.
    if (!/[{']/.test(source)) return source;
    const message = parsed.get(key) ?? parse(source, { ignoreTag: true });
    parsed.set(key, message);

    const given = (name: string): unknown => (params as Record<string, unknown> | undefined)?.[name] ?? implied[name];
    // A message may ask for any form of a noun, so each value is worked out when it is asked for.
    const values = new Proxy<Record<string, string | number>>(
      {},
      {
        has: (_, argument: string) => given(argument.split('_')[0]) !== undefined,
        get(_, argument: string) {
          const [name, form = 'plain'] = argument.split('_');
          const value = given(name);
          return typeof value === 'number' ? value : write(value, form);
        },
      },
    );
    return formatToParts(message, locale, formatters, STYLES, values, undefined, source)
      .map(({ value }) => value)
      .join('');
  };
}

export function formatFault(t: Translate, { code, params, file }: Fault): string {
  const cause = formatChecked(t, code === 'step' ? (params.waiting as MessageKey) : `fault.${code}`, params);
  return file === undefined ? cause : t('fault.inFile', { file, cause });
}
