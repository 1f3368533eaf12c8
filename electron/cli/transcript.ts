import { replay, type GameRecord } from '../../engine/records/record.ts';
import { transcript } from '../../engine/records/transcript.ts';
import { printEach } from './each-record.ts';

function checkedTranscript(record: GameRecord): Iterable<string> {
  // A bad step must be found before anything is printed.
  replay(record);
  return transcript(record);
}

export function printTranscripts(files: string[]): Promise<void> {
  return printEach(files, checkedTranscript, { asAssignment: true });
}
