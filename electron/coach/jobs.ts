import { coachSignature, review, type Review } from '../../engine/coach/review.ts';
import type { GameRecord } from '../../engine/core/record.ts';
import { Refusal } from '../../engine/core/refusal.ts';

/** A damaged game has none, and does not hide the others'. */
function reviewIfSound(record: GameRecord): Review | null {
  try {
    return review(record);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The coach's long work. */
export const JOBS = {
  review,
  reviews: (records: GameRecord[]): (Review | null)[] => records.map(reviewIfSound),
  signature: ({ game, houseRules }: Pick<GameRecord, 'game' | 'houseRules'>): string =>
    coachSignature(game, houseRules),
};

export type JobName = keyof typeof JOBS;

export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
) => Promise<ReturnType<(typeof JOBS)[Name]>>;
