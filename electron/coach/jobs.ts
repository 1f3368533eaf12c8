import { coachSignature, review } from '../../engine/coach/review.ts';
import type { GameRecord } from '../../engine/core/record.ts';

function accuraciesOf(record: GameRecord): (number | null)[] {
  const result = review(record);
  return record.players.map((_, seat) => (result.kind === 'board' ? result.players[seat].accuracy : null));
}

/** The coach's long work. */
export const JOBS = {
  review,
  signature: ({ game, houseRules }: Pick<GameRecord, 'game' | 'houseRules'>): string =>
    coachSignature(game, houseRules),
  accuracies: (records: GameRecord[]): (number | null)[][] => records.map(accuraciesOf),
};

export type JobName = keyof typeof JOBS;

export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
) => Promise<ReturnType<(typeof JOBS)[Name]>>;
