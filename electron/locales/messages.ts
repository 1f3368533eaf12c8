import type { Locale, MessageKey } from './languages.ts';

export interface Messages {
  [key: string]: string | Messages;
}

/** Turns `A | B` into `A & B`. */
type AllOf<Part> = (Part extends unknown ? (part: Part) => void : never) extends (whole: infer Whole) => void
  ? Whole
  : never;

function addTo(whole: Messages, part: Messages, path: string): void {
  for (const [key, added] of Object.entries(part)) {
    if (typeof added === 'string' && !(key in whole)) {
      whole[key] = added;
      continue;
    }
    const group = (whole[key] ??= {});
    if (typeof added === 'string' || typeof group === 'string') throw new Error(`Two files define ${path}${key}.`);
    addTo(group, added, `${path}${key}.`);
  }
}

/** Any file may add to a group such as `fault`. None may replace a message, so one game cannot reword another. */
export function merge<Parts extends Messages[]>(...parts: Parts): AllOf<Parts[number]> {
  const whole: Messages = {};
  for (const part of parts) addTo(whole, part, '');
  return whole as AllOf<Parts[number]>;
}

/** Gives a message that has no parameters. The main process needs no other kind, so it starts without the compiler. */
export type Label = (key: MessageKey) => string;

export function labelIn(messages: Messages, key: string): string {
  let found: Messages | string | undefined = messages;
  for (const name of key.split('.')) found = typeof found === 'object' ? found[name] : undefined;
  return typeof found === 'string' ? found : key;
}

export async function loadMessages(locale: Locale): Promise<Messages> {
  return (await import(`./${locale}/index.ts`)).messages;
}

/** A board's squares by number, from a list of names for each side. */
export function squareNames(...sides: string[]): Record<number, string> {
  return { ...sides.flatMap((side) => side.split(', ')) };
}
