import type { DefaultSchedulerCard } from 'ts-fsrs';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';
import type { StoredDrill } from '../database/drills.ts';

/** In whole days: a drill that came back within minutes would be answered from memory of the screen. */
const OPTIONS = { version: 'FSRS-6', enableShortTerm: false, maximumInterval: 365 } as const;

/** The scheduler's state after an answer, and the days until the drill is due. */
export async function reschedule(
  stored: Pick<StoredDrill, 'card' | 'answeredOn'> | undefined,
  { loss, slip }: Pick<GradedChoice, 'loss' | 'slip'>,
  today: string,
): Promise<{ card: string; days: number }> {
  const { DefaultScheduler, Rating } = await import('ts-fsrs');
  const scheduler = await DefaultScheduler(OPTIONS);
  // The scheduler counts days in UTC, so it is given the player's own days as if they were UTC's.
  const now = new Date(today);
  let before = scheduler.newCard({ now });
  if (stored?.card) {
    // The clock may have been put back since, and the scheduler refuses an answer that comes before the last.
    const lastReviewAt = new Date(stored.answeredOn < today ? stored.answeredOn : today);
    before = { ...(JSON.parse(stored.card) as DefaultSchedulerCard<'FSRS-6'>), lastReviewAt, dueAt: now };
  }
  // A right answer that is not the best comes back sooner than one that is.
  const grade = !isGood(loss) ? Rating.Again : slip ? Rating.Hard : Rating.Good;
  const { card } = scheduler.review({ card: before, grade, now });
  return { card: JSON.stringify(card), days: card.scheduledDays };
}
