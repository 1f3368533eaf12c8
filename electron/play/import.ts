import { createReadStream, statSync } from 'node:fs';
import { Refusal } from '../../engine/core/refusal.ts';
import { computerIn } from '../../engine/records/computers.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { verify } from '../../engine/records/verify.ts';
import type { ImportReport } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { findImported, insertGame } from '../database/games.ts';
import { faultInFile } from '../files/faults.ts';
import { recordsIn, type Entry } from '../files/records.ts';
import { ChangeRecorder } from './changes.ts';

export interface Source {
  name: string;
  bytes?: Uint8Array;
}

const FAULTS_TOLD = 3;
const CHUNK_BYTES = 2 ** 16;

/** An imported seat never belongs to a profile, even one of the same name, so an import changes nobody's statistics. */
export function importRecord(db: Database, record: GameRecord): { id: number; isNew: boolean } {
  // The seed is verified first, because storing the game with its seed claims that every card and die follows from it.
  if (record.seed !== undefined) verify(record);
  const seats = record.players.map((name, seat) => ({
    name,
    profileId: null,
    ...computerIn(record, seat),
  }));
  const recorder = new ChangeRecorder(seats);
  const changes = recorder.changes(replay(record, recorder));
  const known = findImported(db, record, changes);
  return {
    id: known ?? insertGame(db, { origin: 'imported', seats, record, seed: record.seed, copiedSteps: 0 }, changes),
    isNew: !known,
  };
}

/** A refused record is reported and the import goes on. Any other error, such as a failed save, ends it. */
function importEntry(db: Database, { place, read }: Entry, report: ImportReport): void {
  try {
    const { id, isNew } = importRecord(db, read());
    report.gameId ??= id;
    report[isNew ? 'added' : 'known']++;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (++report.refused <= FAULTS_TOLD) report.faults.push((faultInFile(place, error) as Refusal).fault);
  }
}

function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

async function* chunksOf({ name, bytes }: Source, tell: (share: number) => void): AsyncGenerator<Uint8Array> {
  const size = bytes?.length ?? statSync(name).size;
  let done = 0;
  for await (const chunk of bytes ? slicesOf(bytes) : createReadStream(name)) {
    yield chunk;
    done += chunk.length;
    tell(Math.min(1, done / size));
  }
}

export async function importFiles(
  db: Database,
  sources: Source[],
  tell: (share: number) => void,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, known: 0, refused: 0, faults: [] };
  for (const [index, source] of sources.entries()) {
    const chunks = chunksOf(source, (share) => tell((index + share) / sources.length));
    for await (const entry of recordsIn(source.name, chunks)) importEntry(db, entry, report);
  }
  return report;
}
