import type { Rank } from '../../engine/hook/deck.ts';
import { readDeck } from '../../engine/hook/definition.ts';
import { readRecord } from '../../engine/read-record.ts';
import { readTextFile, withFile } from '../files.ts';

/** The 52 ranks with spaces, commas or line ends between them, as a JSON list, or in a record of a game. */
export function readDeckFile(file: string): Rank[] {
  return withFile(file, () => {
    const text = readTextFile(file).normalize('NFKC').trim();
    return readDeck(text.startsWith('{') ? readRecord(text).setup?.deck : text.match(/[^\s,;"'[\]]+/g));
  });
}
