// A drill and a lesson both ask one question: the choice at which a record ends.
import { acceptanceOf } from '../../engine/coach/fair-drills.ts';
import { adviceAt, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import { optionsAt } from '../../engine/coach/options.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import type { DrillResult, Seat, ShownLines, TableOpening } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { replaying, type Sliced } from '../database/slices.ts';
import { readAnswer } from '../play/answer.ts';
import { showingLines } from '../play/lines.ts';
import { profileSeat, withNamesApart } from '../play/new-game.ts';
import { openingPosition } from '../play/playback.ts';
import type { Names } from './challenge.ts';

/** The profile takes the seat on turn. The others are as `seatOf` says, or else the Crab stands in for a bot. */
export function* openingQuestion(
  db: Database,
  record: GameRecord,
  profileId: number,
  names: Names,
  seatOf?: (seat: number) => Seat,
): Sliced<TableOpening> {
  const { mover } = yield* replaying(record);
  const seats = record.players.map((_, seat): Seat => {
    if (seat === mover) return profileSeat(db, profileId);
    return seatOf?.(seat) ?? { name: names('crab'), profileId: null, computer: 'crab' };
  });
  return yield* openingPosition(record, withNamesApart(seats));
}

export function* judgeAnswer(record: GameRecord, step: Step): Sliced<DrillResult> {
  const [game, coach] = [yield* replaying(record), coachOf(record)];
  if (!coach || !isChoice(game.prompt)) throw new Refusal('noDrill');
  const options = optionsAt(coach, game, game.prompt, readAnswer(game, step));
  const choice = options.graded as GradedChoice;
  const accepted = acceptanceOf(adviceAt(coach, game, game.prompt), choice.played);
  return { options, choice, isRight: accepted !== 'wrong', accepted };
}

export function* showingAnswer(record: GameRecord, step: Step): Sliced<ShownLines> {
  const [game, coach] = [yield* replaying(record), coachOf(record)];
  if (!coach) throw new Refusal('noDrill');
  return yield* showingLines(coach, game, readAnswer(game, step));
}
