import type { Authorship } from '../../engine/coach/graded-review.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { coachSignature, review, type Review } from '../../engine/records/review.ts';

/** The coach's long work. */
export const JOBS = {
  /** Null for a damaged game. */
  review({ record, authorship }: { record: GameRecord; authorship: Authorship }): Review | null {
    try {
      return review(record, authorship);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  },
  signature: ({ game, houseRules, seats }: Pick<GameRecord, 'game' | 'houseRules'> & { seats: number }): string =>
    coachSignature(game, seats, houseRules),
};

export type JobName = keyof typeof JOBS;

/** An abort ends the job, whether it is waiting or under way. */
export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
  signal?: AbortSignal,
) => Promise<ReturnType<(typeof JOBS)[Name]>>;
