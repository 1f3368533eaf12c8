// The pseudo-language is English made longer and accented. It shows text that is untranslated or has too little room.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import english from '../../electron/locales/messages/en.json' with { type: 'json' };

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áḃçḋéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇḊÉḞĜĤÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ';
const LETTER = /[a-z]/gi;
const EXTRA_PERCENT = 40;

/** Repeats letters at even intervals, so that the words themselves grow, and lines wrap as in a real language. */
function lengthen(text: string): string {
  const letters = text.match(LETTER)?.length ?? 0;
  const extra = Math.round((text.length * EXTRA_PERCENT) / 100);
  const addedTo = (count: number): number => Math.floor((count * extra) / letters);
  let seen = 0;
  return text.replace(LETTER, (letter) => {
    seen++;
    return letter + letter.toLowerCase().repeat(addedTo(seen) - addedTo(seen - 1));
  });
}

const accent = (text: string): string => text.replace(LETTER, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

function rewrite(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = accent(lengthen(element.value));
    if ('options' in element) for (const { value } of Object.values(element.options)) rewrite(value);
  }
}

export function pseudoMessage(message: string): string {
  const elements = parse(message, { ignoreTag: true });
  rewrite(elements);
  return printAST(elements);
}

export function pseudoMessages(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(english).flatMap(([key, message]) =>
      typeof message === 'string' ? [[key, pseudoMessage(message)]] : [],
    ),
  );
}

/** Writes the messages into a folder, and returns the switch that makes an unpackaged app use them. */
export function writePseudoLanguage(folder: string): string {
  const file = join(folder, 'pseudo-language.json');
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(pseudoMessages()));
  return `--messages-file=${file}`;
}
