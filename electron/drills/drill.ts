// One position, set on the table and graded. No game is changed by it.
import { starterRecord } from '../../engine/coach/drills.ts';
import { gradeChoice } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';
import { coachOf } from '../../engine/coach/review.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { replay, type GameRecord } from '../../engine/core/record.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import { localDay } from '../local-day.ts';
import { readAnswer } from '../match/answer.ts';
import type { Names } from '../match/challenge.ts';
import { EVENTS_OF_THE_PAST } from '../match/match.ts';
import { profileSeat, withNamesApart } from '../match/new-game.ts';
import type { DrillResult } from '../models/learning.ts';
import type { Seat } from '../models/library.ts';
import type { TableOpening } from '../models/table.ts';
import type { Database } from '../storage/database.ts';
import { findDrill, saveAnswer, type Deck } from '../storage/drills.ts';
import { loadGame } from '../storage/load-game.ts';
import { reschedule } from './schedule.ts';
import { startersOf } from './sitting.ts';

type Request = Deck & { likeness: string };

/** The game up to the choice. A starter has no seats of its own. */
function positionOf(db: Database, { likeness, ...deck }: Request): { record: GameRecord; seats?: Seat[] } {
  const starter = startersOf(deck.game).get(likeness);
  if (starter) return { record: starterRecord(deck.game, starter) };
  const drill = findDrill(db, deck, likeness, '');
  if (!drill?.gameId) throw new Refusal('noDrill');
  const { record, seats } = loadGame(db, drill.gameId);
  return { record: { ...record, steps: record.steps.slice(0, drill.step) }, seats };
}

export function openDrill(db: Database, request: Request, names: Names): TableOpening {
  const { record, seats } = positionOf(db, request);
  const past: GameEvent[] = [];
  const game = replay(record, { event: (event) => past.push(event) });
  const { mover } = game;
  const crab: Seat = { name: names('crab'), profileId: null, computer: 'crab' };
  const seated = record.players.map((_, seat) => (seat === mover ? profileSeat(db, request.profileId) : crab));
  return {
    state: {
      revision: game.stepCount,
      view: game.view(mover),
      prompt: game.prompt,
      preview: game.preview?.(mover),
      next: 'choice',
      undoRound: null,
      mayGiveUp: [],
      peopleAreIn: true,
      orders: [],
      offeredOrders: [],
      orderHeld: false,
    },
    frames: [],
    unseen: past.slice(-EVENTS_OF_THE_PAST).map((event) => game.seenBy(event, mover)),
    seats: seats ?? withNamesApart(seated),
    origin: 'practice',
    hasCoach: false,
    houseRules: record.houseRules ?? {},
  };
}

export async function answerDrill(db: Database, request: Request, step: Step, now = Date.now()): Promise<DrillResult> {
  const { record } = positionOf(db, request);
  const [game, coach] = [replay(record), coachOf(record)];
  if (!coach || !isChoice(game.prompt)) throw new Refusal('noDrill');
  const choice = gradeChoice(coach, game, game.prompt, readAnswer(game, step));

  const { likeness, ...deck } = request;
  const today = localDay(now);
  const { card, days } = await reschedule(findDrill(db, deck, likeness, today)?.card ?? null, choice, now);
  saveAnswer(db, deck, { likeness, card, today, dueOn: localDay(now, days) });
  return { choice, isRight: isGood(choice.loss), days };
}
