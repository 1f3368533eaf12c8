// Only names that people type are cleaned up. Names that are stored or in a record are not.
import { Refusal } from '../../engine/core/refusal.ts';
import { readName } from '../../engine/records/read-record.ts';

/** The blank braille cell, U+2800, is listed apart because it is invisible though Unicode counts it as a symbol. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The name passes through upper case so that letters such as ß and final sigma match their other spellings. */
export function foldCase(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

const asSeen = (name: string): string => foldCase(name.replace(INVISIBLE, '')).replace(/\s+/g, ' ');

export function isSameName(first: string, second: string): boolean {
  return asSeen(first) === asSeen(second);
}

export function readTypedName(typed: string): string {
  // Characters that change the direction of text are removed, because they could make one name look like another.
  const name = readName(
    typed
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(/\p{Z}+/gu, ' ')
      .normalize('NFC'),
  );
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(asSeen(name))) throw new Refusal('nameInvisible');
  return name;
}

export function nameApart(name: string, others: string[]): string {
  let candidate = name;
  for (let number = 2; others.some((other) => isSameName(other, candidate)); number++) {
    candidate = `${[...name].slice(0, 37).join('')} ${number}`;
  }
  return candidate;
}
