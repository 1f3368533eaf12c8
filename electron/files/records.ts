import { createReadStream } from 'node:fs';
import { Refusal } from '../../engine/core/refusal.ts';
import { parseJson } from '../../engine/records/json.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { faultInFile } from './faults.ts';
import { TextReader, textOrNothing, type Chunks } from './text.ts';

/** `read` throws if the record is unreadable. `place` names the file, and the line if it has several records. */
export interface Entry {
  place: string;
  read(): GameRecord;
}

/** This number, "HkDc" in ASCII, tells this app's databases from any other SQLite file. */
export const APPLICATION_ID = 0x486b4463;

/** An SQLite file begins with the format's name, and has at byte 68 the id of the program that it belongs to. */
function isBackup(start: Uint8Array): boolean {
  const header = Buffer.from(start.subarray(0, 72));
  if (header.length < 72 || header.toString('latin1', 0, 16) !== 'SQLite format 3\0') return false;
  return header.readUInt32BE(68) === APPLICATION_ID;
}

/** Refuses a database backup with a message of its own, because a backup is easily picked in place of a record. */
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
      // Whatever its name, a file has a record on each line if its first line is whole JSON, or else is one record.
      const first = line().trim();
      oneALine = isWholeJson(first);
      const text = oneALine ? first : `${'\n'.repeat(before)}${first}\n${await reader.rest(Buffer.byteLength(first))}`;
      yield { place: file, read: () => readRecord(text) };
    }
  }
  throw new Refusal('notRecord');
}

/** Yields every record of a file. If the file as a whole cannot be read, the last entry throws that fault. */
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
