import { isOver } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { transcript } from '../../engine/records/transcript.ts';
import { blamingAlteredDice } from '../../engine/records/verify.ts';
import { faultInFile } from '../files/faults.ts';
import { recordsIn } from '../files/records.ts';
import { PIECE, print, report, withAssignmentError } from './output.ts';

/** Prints what `describe` makes of each record. A bad file or line is reported, and the others are still printed. */
export async function printEach(
  files: string[],
  describe: (record: GameRecord) => string | Iterable<string>,
  { asAssignment = false } = {},
): Promise<void> {
  for (const file of files) {
    for await (const { place, read } of recordsIn(file)) {
      try {
        const record = asAssignment ? withAssignmentError(read) : read();
        const output = blamingAlteredDice(record, () => describe(record));
        for (const text of typeof output === 'string' ? [`${output}\n`] : output) await print(text);
      } catch (error) {
        report(faultInFile(place, error));
      }
    }
  }
}

function standing(record: GameRecord): string {
  const game = replay(record);
  const { prompt } = game;
  const result = isOver(prompt) ? { over: true, winner: prompt.winner } : { over: false, winner: null };
  return JSON.stringify({ game: record.game, ...result, ...GAMES[record.game].standing(game.view()) });
}

export function printStandings(files: string[]): Promise<void> {
  return printEach(files, standing);
}

/** Joins a text's many short parts, since printing each alone takes longer than making it. */
function* inPieces(parts: Iterable<string>): Generator<string> {
  let piece = '';
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

function checkedTranscript(record: GameRecord): Iterable<string> {
  // The game is replayed first, so that a bad step is refused before anything is printed.
  replay(record);
  return inPieces(transcript(record));
}

export function printTranscripts(files: string[]): Promise<void> {
  return printEach(files, checkedTranscript, { asAssignment: true });
}
