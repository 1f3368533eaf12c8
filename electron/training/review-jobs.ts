import { drillsIn, type Drill } from '../../engine/coach/drills.ts';
import { choicesByHand, type Authorship, type GradedReview } from '../../engine/coach/graded-review.ts';
import { isGood, type Grade } from '../../engine/coach/grades.ts';
import { habitsIn } from '../../engine/coach/lesson.ts';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { coachSignature, review } from '../../engine/records/review.ts';
import { verify, type Verified } from '../../engine/records/verify.ts';
import { weightyIn } from '../../engine/voyage/stars.ts';
import type { Findings } from '../database/reviews.ts';

export interface SeatReview extends Omit<Findings, 'evaluator'> {
  drills: Drill[];
  /** The grades of the seat's mistakes are in the order in which the mistakes were made. */
  slips: Grade[];
  /** This many of the seat's choices mattered. */
  weighty: number;
}

/** The whole review is passed as JSON text, because decoding a very long one would block the main process. */
export interface Reviewed {
  json: string;
  /** The list of seats is empty for a game that has no grades. */
  seats: SeatReview[];
}

function seatsIn({ players, choices }: GradedReview, authorship: Authorship): SeatReview[] {
  return players.map(({ accuracy, performance }, seat) => {
    const own = choicesByHand(choices, seat, authorship);
    return {
      accuracy,
      habits: Object.fromEntries(habitsIn(own).map(({ habit, loss }) => [habit, loss])),
      strength: performance?.strength ?? null,
      weight: performance?.weight ?? null,
      drills: drillsIn(own),
      weighty: weightyIn(own),
      slips: own.filter(({ loss }) => !isGood(loss)).map(({ grade }) => grade),
    };
  });
}

export const JOBS = {
  /** The review is null if the game is damaged. */
  review({ record, authorship }: { record: GameRecord; authorship: Authorship }): Reviewed | null {
    try {
      const told = review(record, authorship);
      return { json: JSON.stringify(told), seats: told.kind === 'board' ? seatsIn(told, authorship) : [] };
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  },
  /** A refusal is returned as data, since an error loses its class on the way out of the worker. */
  verify(record: GameRecord): Verified | Fault {
    try {
      return verify(record);
    } catch (error) {
      if (error instanceof Refusal) return error.fault;
      throw error;
    }
  },
  signature: ({ game, houseRules, seats }: Pick<GameRecord, 'game' | 'houseRules'> & { seats: number }): string =>
    coachSignature(game, seats, houseRules),
};

export type JobName = keyof typeof JOBS;

/** Aborting the signal ends the job, whether the job is waiting or under way. */
export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
  signal?: AbortSignal,
) => Promise<ReturnType<(typeof JOBS)[Name]>>;
