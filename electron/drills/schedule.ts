import type { DefaultSchedulerCard } from 'ts-fsrs';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';

/** In whole days: a drill that came back within minutes would be answered from memory of the screen. */
const OPTIONS = { version: 'FSRS-6', enableShortTerm: false, maximumInterval: 365 } as const;

/** The scheduler's state after an answer, and the days until the drill is due. */
export async function reschedule(
  stored: string | null,
  { loss, slip }: Pick<GradedChoice, 'loss' | 'slip'>,
  time: number,
): Promise<{ card: string; days: number }> {
  const { DefaultScheduler, Rating } = await import('ts-fsrs');
  const scheduler = await DefaultScheduler(OPTIONS);
  const now = new Date(time);
  // The clock may have been put back since, and the scheduler refuses an answer that comes before the last.
  const revive = (key: string, value: string): unknown =>
    key.endsWith('At') ? new Date(Math.min(time, Date.parse(value))) : value;
  const before = stored ? (JSON.parse(stored, revive) as DefaultSchedulerCard<'FSRS-6'>) : scheduler.newCard({ now });
  // A right answer that is not the best comes back sooner than one that is.
  const grade = !isGood(loss) ? Rating.Again : slip ? Rating.Hard : Rating.Good;
  const { card } = scheduler.review({ card: before, grade, now });
  return { card: JSON.stringify(card), days: card.scheduledDays };
}
