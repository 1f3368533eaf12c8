// The one reader of files of records, for the app and the command line alike.
import { createReadStream } from 'node:fs';
import { Refusal } from '../../engine/core/refusal.ts';
import { parseJson } from '../../engine/records/json.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { faultInFile } from './faults.ts';
import { TextReader, textOrNothing, type Chunks } from './text.ts';

/** A record or the reason why not, with its place for a message: the file, and the line if it has several records. */
export interface Entry {
  place: string;
  read(): GameRecord;
}

/** "HkDc": tells this app's databases from any other SQLite file. */
export const APPLICATION_ID = 0x486b4463;

/** SQLite's files begin with its name, and say at byte 68 which program they belong to. */
function isBackup(start: Uint8Array): boolean {
  const header = Buffer.from(start.subarray(0, 72));
  if (header.length < 72 || header.toString('latin1', 0, 16) !== 'SQLite format 3\0') return false;
  return header.readUInt32BE(68) === APPLICATION_ID;
}

/** A backup is the other kind of file that the app saves, so it is easily picked by mistake. */
export async function* unlessBackup(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && isBackup(chunk)) throw new Refusal('isBackup');
    isFirst = false;
    yield chunk;
  }
}

function isWholeJson(text: string): boolean {
  try {
    parseJson(text);
    return true;
  } catch {
    return false;
  }
}

/** A file with this many lines in a row that are not records is some other kind of file, and is not read further. */
const MOST_STRAY_LINES = 1000;

async function* entriesOf(file: string, reader: TextReader): AsyncGenerator<Entry> {
  let oneALine = /\.jsonl$/i.test(file);
  let [found, strays] = [false, 0];
  while (strays < MOST_STRAY_LINES) {
    await reader.skipBlanks();
    const before = reader.lineEnds;
    const line = await reader.line();
    if (!line && found) return;
    if (!line) throw new Refusal('emptyFile');
    strays++;
    if (textOrNothing(line)?.trim() === '') continue;
    found = true;
    if (oneALine) {
      const read = (): GameRecord => {
        const record = readRecord(line().trim());
        strays = 0;
        return record;
      };
      yield { place: `${file}:${before + 1}`, read };
    } else {
      // The arena writes a record a line under any name. Otherwise the one record runs on to the end.
      const first = line().trim();
      oneALine = isWholeJson(first);
      const text = oneALine ? first : `${'\n'.repeat(before)}${first}\n${await reader.rest(Buffer.byteLength(first))}`;
      yield { place: file, read: () => readRecord(text) };
    }
  }
  throw new Refusal('notRecord');
}

/** Every record of a file. A fault of the whole file is its last entry. */
export async function* recordsIn(file: string, chunks: Chunks = createReadStream(file)): AsyncGenerator<Entry> {
  const reader = new TextReader(unlessBackup(chunks));
  try {
    yield* entriesOf(file, reader);
  } catch (error) {
    yield {
      place: file,
      read() {
        throw faultInFile(file, error);
      },
    };
  } finally {
    await reader.close();
  }
}
