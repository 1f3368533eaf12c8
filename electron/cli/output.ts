import { once } from 'node:events';
import { Refusal } from '../../engine/core/refusal.ts';

/** Waits for a slow reader, so that a long text is never held in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** The assignment answers a wrong number of players on standard output. */
export function withAssignmentError<T>(body: () => T): T {
  try {
    return body();
  } catch (error) {
    const line = error instanceof Refusal && error.fault.params.assignmentSays;
    if (line) console.log(line);
    throw error;
  }
}
