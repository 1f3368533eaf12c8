import { replay, type GameRecord } from '../core/record.ts';
import { GAMES } from '../games.ts';
import type { Evaluator } from './evaluator.ts';
import { reviewChoices, type GradedReview } from './graded-review.ts';

export interface Moment {
  turn: number;
  seat: number;
  cards: number;
}

/** The review of a game that has no choices. */
export interface Story {
  kind: 'cards';
  /** Each time that someone came to hold more cards than the leader before them, and than anyone else. */
  leads: Moment[];
  catches: Moment[];
}

export type Review = GradedReview | Story | { kind: 'off' };

export function coachOf({ game, houseRules = {}, players }: GameRecord): Evaluator | undefined {
  return GAMES[game].play?.evaluator(houseRules, players.length);
}

export function review(record: GameRecord): Review {
  const story = GAMES[record.game].story?.();
  // An illegal step is refused here, before the evaluator is asked to weigh it.
  replay(record, { event: (event, game) => story?.see(event, game.view()) });
  const evaluator = coachOf(record);
  return story?.told() ?? (evaluator ? reviewChoices(evaluator, record) : { kind: 'off' });
}
