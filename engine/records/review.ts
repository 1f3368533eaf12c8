import { reviewChoices, type Authorship, type GradedReview } from '../coach/graded-review.ts';
import type { GameId } from '../core/codes.ts';
import type { Evaluator, BuiltInDrill, Story } from '../core/evaluator.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { hashSeed } from '../core/random.ts';
import { GAMES } from '../games/index.ts';
import { playBotGame } from './arena.ts';
import { replay, type GameRecord } from './record.ts';

export type Review = GradedReview | Story | { kind: 'off' };

export function coachOf({ game, houseRules = {}, players }: GameRecord): Evaluator | undefined {
  return GAMES[game].play?.evaluator(houseRules, players.length);
}

export function review(record: GameRecord, authorship?: Authorship): Review {
  const story = GAMES[record.game].story?.();
  // The replay comes first so that an illegal step is refused before the evaluator is asked to weigh it.
  replay(record, { event: (event, game) => story?.see(event, game.view()) });
  const evaluator = coachOf(record);
  if (!evaluator) return story?.told() ?? { kind: 'off' };
  return reviewChoices(evaluator, replay({ ...record, steps: [] }), record, authorship);
}

/** Hashes the coach's review of one fixed game, so the result changes when that game's coach does. */
export function coachSignature(game: GameId, seats: number, houseRules?: HouseRules): string {
  const { record } = playBotGame(game, Array<string>(seats).fill('random'), 'signature', houseRules);
  return hashSeed(JSON.stringify(review(record))).slice(0, 16);
}

/** Returns the record of a built-in drill's game, up to the choice that the drill asks about. */
export function builtInRecord(game: GameId, { bots, seed, houseRules, step }: BuiltInDrill): GameRecord {
  const { record } = playBotGame(game, bots, seed, houseRules);
  return { ...record, steps: record.steps.slice(0, step) };
}
