// The one reader of files of records, for the app and the command line alike.
import { createReadStream } from 'node:fs';
import { Refusal } from '../../engine/core/refusal.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { faultInFile } from './faults.ts';
import { joinLines, linesOf, textOrNothing, type Chunks } from './text.ts';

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
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

async function* entriesOf(file: string, chunks: Chunks): AsyncGenerator<Entry> {
  const lines = linesOf(unlessBackup(chunks));
  let oneALine = /\.jsonl$/i.test(file);
  let [number, found] = [0, false];
  for await (const line of lines) {
    number++;
    if (textOrNothing(line)?.trim() === '') continue;
    found = true;
    if (oneALine) {
      yield { place: `${file}:${number}`, read: () => readRecord(line().trim()) };
    } else {
      // The arena writes a record a line under any name. Otherwise the one record runs on to the end.
      const first = line().trim();
      oneALine = isWholeJson(first);
      const text = oneALine ? first : await joinLines(lines, `${'\n'.repeat(number - 1)}${first}\n`);
      yield { place: file, read: () => readRecord(text) };
    }
  }
  if (!found) throw new Refusal('emptyFile');
}

/** Every record of a file. A fault of the whole file is its last entry. */
export async function* recordsIn(file: string, chunks: Chunks = createReadStream(file)): AsyncGenerator<Entry> {
  try {
    yield* entriesOf(file, chunks);
  } catch (error) {
    yield {
      place: file,
      read() {
        throw faultInFile(file, error);
      },
    };
  }
}
