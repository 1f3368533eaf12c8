// Answering a drill changes no saved game.
import type { DefaultSchedulerCard } from 'ts-fsrs';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import { computerIn } from '../../engine/records/computers.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { DrillResult, Seat, TableOpening } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { findDrill, saveAnswer, type DrillSet, type StoredDrill } from '../database/drills.ts';
import { inSlices } from '../database/slices.ts';
import type { Names } from './challenge.ts';
import { loadingPosition, builtInsOf } from './drill-session.ts';
import { localDay } from './local-day.ts';
import { judgeAnswer, openingQuestion } from './question.ts';
import { noteAnswer } from './todays-drills.ts';

/** Drills are scheduled in whole days, because one repeated within minutes is answered from short-term memory. */
const OPTIONS = { version: 'FSRS-6', enableShortTerm: false, maximumInterval: 365 } as const;

/** Gives the scheduler's state after an answer, and the number of days until the drill is due. */
async function reschedule(
  stored: Pick<StoredDrill, 'card' | 'answeredOn'> | undefined,
  { isRight, isSlip }: { isRight: boolean; isSlip: boolean },
  today: string,
): Promise<{ card: string; days: number }> {
  const { DefaultScheduler, Rating } = await import('ts-fsrs');
  const scheduler = await DefaultScheduler(OPTIONS);
  // The scheduler counts days in UTC, so it is given the player's local date as if that were a UTC date.
  const now = new Date(today);
  let before = scheduler.newCard({ now });
  if (stored?.card) {
    // The last answer is dated today at most, because the clock may go back and the scheduler refuses a future date.
    const lastReviewAt = new Date(stored.answeredOn < today ? stored.answeredOn : today);
    before = { ...(JSON.parse(stored.card) as DefaultSchedulerCard<'FSRS-6'>), lastReviewAt, dueAt: now };
  }
  // A drill answered well but not perfectly is graded Hard, so that it comes back sooner than after the best answer.
  const grade = !isRight ? Rating.Again : isSlip ? Rating.Hard : Rating.Good;
  const { card } = scheduler.review({ card: before, grade, now });
  return { card: JSON.stringify(card), days: card.scheduledDays };
}

type Request = DrillSet & { drillKey: string };

async function recordOf(db: Database, { drillKey, ...drillSet }: Request): Promise<GameRecord> {
  const record = await inSlices(loadingPosition(db, drillSet, drillKey));
  if (!record) throw new Refusal('noDrill');
  return record;
}

export async function openDrill(db: Database, request: Request, names: Names): Promise<TableOpening> {
  const record = await recordOf(db, request);
  const seatOf = (seat: number): Seat => ({ name: record.players[seat], profileId: null, ...computerIn(record, seat) });
  const isOwn = !builtInsOf(request.game).has(request.drillKey);
  return inSlices(openingQuestion(db, record, request.profileId, names, isOwn ? seatOf : undefined));
}

export async function answerDrill(db: Database, request: Request, step: Step, now = Date.now()): Promise<DrillResult> {
  const judged = await inSlices(judgeAnswer(await recordOf(db, request), step));
  const { choice, isRight } = judged;

  const { drillKey, ...drillSet } = request;
  const today = localDay(now);
  const { card, days } = await reschedule(
    findDrill(db, drillSet, drillKey, today),
    { isRight, isSlip: Boolean(choice.slip) },
    today,
  );
  saveAnswer(db, drillSet, { drillKey, card, today, dueOn: localDay(now, days) });
  noteAnswer(db, drillSet.profileId, today, { game: drillSet.game, drillKey, isRight });
  return { ...judged, days };
}
