import { GAMES } from '../games.ts';
import { replay, type GameRecord } from '../record.ts';
import { reviewBoardGame, type BoardReview } from './board-review.ts';
import { reviewCardGame, type CardReview } from './card-review.ts';
import type { Evaluator } from './evaluator.ts';

export type Review = BoardReview | CardReview;

export function coachOf(record: GameRecord): Evaluator | undefined {
  return GAMES[record.game].evaluator;
}

export function review(record: GameRecord): Review {
  // An illegal step is refused here, before the evaluator is asked to weigh it.
  replay(record);
  const evaluator = coachOf(record);
  return evaluator ? reviewBoardGame(evaluator, record) : reviewCardGame(record);
}
