import { playBotGame } from './arena.ts';
import { hashSeed } from '../core/random.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { replay, type GameRecord } from './record.ts';
import { GAMES, type GameId } from '../games/index.ts';
import type { Evaluator } from '../coach/evaluator.ts';
import { reviewChoices, type Account, type Authorship, type GradedReview } from '../coach/graded-review.ts';

export interface Moment {
  turn: number;
  round: number;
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

export function review(record: GameRecord, authorship?: Authorship): Review {
  const story = GAMES[record.game].story?.();
  // An illegal step is refused here, before the evaluator is asked to weigh it.
  replay(record, { event: (event, game) => story?.see(event, game.view()) });
  const evaluator = coachOf(record);
  return story?.told() ?? (evaluator ? reviewChoices(evaluator, record, authorship) : { kind: 'off' });
}

/** Changes whenever a game's coach does, since it is the hash of that coach's review of one fixed game. */
export function coachSignature(game: GameId, houseRules?: HouseRules): string {
  const { record } = playBotGame(game, ['random', 'random'], 'signature', houseRules);
  return hashSeed(JSON.stringify(review(record))).slice(0, 16);
}

/** One seat's luck, skill and drift, less the other's. */
export function netAccount(result: Review, seat: number): Account {
  if (result.kind !== 'board') throw new Error('This review has no accounts');
  const [own, other] = [result.players[seat], result.players[1 - seat]];
  return { luck: own.luck - other.luck, skill: own.skill - other.skill, drift: own.drift - other.drift };
}
