// A rating is never stored, only the games that it rests on, so it always agrees with their reviews.
import type { GameId } from '../../engine/core/codes.ts';
import type { RulesKey } from '../contract/index.ts';
import type { Database } from './database.ts';

/** A profile has a separate rating for each game and set of rules. */
export interface RatedKind {
  profileId: number;
  game: GameId;
  rules: RulesKey;
}

export interface RatedGame {
  gameId: number;
  endedAt: number;
  /** The evaluator is the signature of the coach that made the review, and is empty if it must be made again. */
  evaluator: string | null;
  /** The strength and the weight are null until the game has been reviewed. */
  strength: number | null;
  weight: number | null;
  /** These three come from the review that this one replaced, and are null if there was none. */
  oldEvaluator: string | null;
  oldStrength: number | null;
  oldWeight: number | null;
}

export function addRatedGame(db: Database, gameId: number, seat: number): void {
  db.run(
    `INSERT INTO rated_games (profile_id, game_id, game, rules, ended_at)
     SELECT profile_id, games.id, game, rules, :now FROM games JOIN accounts ON game_id = games.id
     WHERE games.id = :gameId AND seat = :seat`,
    { gameId, seat, now: Date.now() },
  );
}

/** Lists the ratings that a game counts towards. `upTo` is the game's place among the games of that rating. */
export function kindsRatedBy(db: Database, gameId: number): (RatedKind & { seat: number; upTo: number })[] {
  return db.all(
    `SELECT profile_id AS profileId, game, rules, seat, id AS upTo
     FROM rated_games JOIN accounts USING (game_id, profile_id) WHERE game_id = ? ORDER BY seat`,
    gameId,
  );
}

/** The oldest game comes first. A reviewed game with no strength had nothing at stake, and is left out. */
export function latestRatedGames(db: Database, kind: RatedKind & { upTo?: number }, count: number): RatedGame[] {
  return db
    .all<RatedGame>(
      `SELECT game_id AS gameId, ended_at AS endedAt, evaluator, strength, weight,
         old_evaluator AS oldEvaluator, old_strength AS oldStrength, old_weight AS oldWeight
       FROM rated_games LEFT JOIN reviews USING (game_id, profile_id)
       WHERE profile_id = :profileId AND game = :game AND rules = :rules AND id <= :upTo
         AND (evaluator IS NULL OR strength IS NOT NULL)
       ORDER BY id DESC LIMIT :count`,
      { upTo: Number.MAX_SAFE_INTEGER, ...kind, count },
    )
    .reverse();
}
