// Writes the type of every message's parameters from the English catalogue, since TypeScript cannot read ICU itself.
import { readFileSync, writeFileSync } from 'node:fs';
import english from '../../electron/locales/messages/en.json' with { type: 'json' };
import { FIGURES } from '../../electron/locales/figures.ts';
import { parametersOf } from './message-parameters.ts';

const FILE = new URL('../../electron/locales/parameters.d.ts', import.meta.url);

/** A parameter with one of these names is a `Noun`, so that a translation can always agree with it. */
const NOUNS = ['name', 'winner', 'loser', 'owner', 'payee', 'first', 'second', 'opponent', 'square', 'game'];
/** These messages quote what a file or a user wrote. */
const QUOTES = /^(fault|waiting)\./;

function declare(key: string, message: string): string {
  const fields = [...parametersOf(message)]
    .filter(([name]) => !(name in FIGURES))
    .map(([name, kind]) => {
      const text = NOUNS.includes(name) && !QUOTES.test(key) ? 'Noun' : 'Text';
      return `${name}: ${{ number: 'number', select: 'string', text }[kind]}`;
    });
  const type = fields.length > 0 ? `{ ${fields.sort().join('; ')} }` : 'object';
  // Squares and remarks are numbered, and are looked up by a number that is known only at run time.
  return /\.\d+$/.test(key) ? `[key: \`${key.replace(/\d+$/, '${number}')}\`]: ${type};` : `'${key}': ${type};`;
}

const lines = Object.entries(english).flatMap(([key, message]) =>
  typeof message === 'string' ? declare(key, message) : [],
);
const types = `// This file is written from en.json by \`npm run types\`. Do not edit it.
import type { Noun } from './noun.ts';

type Text = string | readonly (string | number | Noun)[];

declare module '../../engine/core/messages.ts' {
  interface MessageParameters {
${[...new Set(lines)].map((line) => `    ${line}`).join('\n')}
  }
}
`;
if (readFileSync(FILE, 'utf8') !== types) writeFileSync(FILE, types);
