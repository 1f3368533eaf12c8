import type { Messages } from './merge.ts';

/** Gives a message that has no parameters. The main process needs no other kind, so it starts without the compiler. */
export type Label = (key: string) => string;

export function labelIn(messages: Messages, key: string): string {
  let found: Messages | string | undefined = messages;
  for (const name of key.split('.')) found = typeof found === 'object' ? found[name] : undefined;
  return typeof found === 'string' ? found : key;
}
