import { createReadStream } from 'node:fs';
import { Refusal } from '../../engine/core/refusal.ts';
import { readDeck, type DeckSetup, type Rank } from '../../engine/games/cards/deck.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import { faultInFile } from '../files/faults.ts';
import { unlessBackup } from '../files/records.ts';
import { joinLines, linesOf } from '../files/text.ts';

/** The 52 ranks with spaces, commas or line ends between them, as a JSON list, or in a record of a game. */
export async function readDeckFile(file: string): Promise<Rank[]> {
  try {
    const text = (await joinLines(linesOf(unlessBackup(createReadStream(file))))).normalize('NFKC').trim();
    if (text === '') throw new Refusal('emptyFile');
    return readDeck(
      text.startsWith('{')
        ? (readRecord(text).setup as Partial<DeckSetup> | undefined)?.deck
        : text.match(/[^\s,;"'[\]]+/g),
    );
  } catch (error) {
    throw faultInFile(file, error);
  }
}
