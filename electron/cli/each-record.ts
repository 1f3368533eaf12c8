import type { GameRecord } from '../../engine/records/record.ts';
import { blamingAlteredDice } from '../../engine/records/verify.ts';
import { faultInFile } from '../files/faults.ts';
import { recordsIn } from '../files/records.ts';
import { print, withAssignmentError } from './output.ts';
import { report } from './report.ts';

/** Prints what `describe` makes of each record. A bad file or line is reported, and the rest still count. */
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
