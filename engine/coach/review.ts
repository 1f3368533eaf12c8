import { GAMES } from '../games.ts';
import { replay, type GameRecord } from '../record.ts';
import { reviewBoardGame, type BoardReview } from './board-review.ts';
import { reviewCardGame, type CardReview } from './card-review.ts';
import type { Evaluator } from './evaluator.ts';

export type Review = BoardReview | CardReview | { kind: 'off' };

/** The evaluators know only the standard rules, so under a house rule the coach is off. */
export function coachOf(record: GameRecord): Evaluator | undefined {
  return record.houseRules ? undefined : GAMES[record.game].evaluator;
}

export function review(record: GameRecord): Review {
  // An illegal step is refused here, before the evaluator is asked to weigh it.
  replay(record);
  if (!GAMES[record.game].evaluator) return reviewCardGame(record);
  const evaluator = coachOf(record);
  return evaluator ? reviewBoardGame(evaluator, record) : { kind: 'off' };
}
