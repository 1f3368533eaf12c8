// Names as people type them. Those that are stored, or in a record, are taken as they are.
import { Refusal } from '../../engine/core/refusal.ts';
import { readName } from '../../engine/records/read-record.ts';

/** With the blank braille cell, which Unicode counts as a symbol. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Going through upper case folds the likes of ß and final sigma. */
export function foldCase(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

const asSeen = (name: string): string => foldCase(name.replace(INVISIBLE, '')).replace(/\s+/g, ' ');

export function isSameName(first: string, second: string): boolean {
  return asSeen(first) === asSeen(second);
}

export function readTypedName(typed: string): string {
  // With a change of direction, other letters could spell a known name.
  const name = readName(
    typed
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(/\p{Z}+/gu, ' ')
      .normalize('NFC'),
  );
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(asSeen(name))) throw new Refusal('nameInvisible');
  return name;
}

/** The name, with the first number that sets it apart from the others if it needs one. */
export function nameApart(name: string, others: string[]): string {
  let candidate = name;
  for (let number = 2; others.some((other) => isSameName(other, candidate)); number++) {
    candidate = `${[...name].slice(0, 37).join('')} ${number}`;
  }
  return candidate;
}
