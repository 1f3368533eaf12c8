import { replay } from '../../engine/record.ts';
import { transcript } from '../../engine/transcript.ts';
import { readRecordFile, withFile } from '../files.ts';
import { print, withAssignmentError } from './output.ts';

export async function printTranscript(file: string): Promise<void> {
  const record = withAssignmentError(() => withFile(file, () => readRecordFile(file)));
  // A bad step must be found before anything is printed.
  withFile(file, () => replay(record));
  for (const text of transcript(record)) await print(text);
}
