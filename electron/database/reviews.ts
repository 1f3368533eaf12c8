import type { HabitLosses } from '../../engine/coach/lesson.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { RulesKey } from '../contract/index.ts';
import type { Database } from './database.ts';

export interface Findings {
  /** The evaluator is the signature of the coach that made these findings. */
  evaluator: string;
  accuracy: number | null;
  habits: HabitLosses;
  /** The strength and weight feed the rating. Both are null if nothing was at stake, or the game was not for two. */
  strength: number | null;
  weight: number | null;
}

export function saveFindings(db: Database, gameId: number, profileId: number, findings: Findings): void {
  db.run(
    `INSERT INTO reviews (game_id, profile_id, evaluator, accuracy, habits, strength, weight)
     VALUES (:gameId, :profileId, :evaluator, :accuracy, :habits, :strength, :weight)
     ON CONFLICT DO UPDATE SET (old_evaluator, old_strength, old_weight) = (evaluator, strength, weight),
       (evaluator, accuracy, habits, strength, weight) = (:evaluator, :accuracy, :habits, :strength, :weight)
     WHERE evaluator <> :evaluator`,
    { ...findings, gameId, profileId, habits: JSON.stringify(findings.habits) },
  );
}

/** A damaged game cannot be reviewed again. Its findings pass to the new coach, or the rating would stay old. */
export function keepFindings(db: Database, gameId: number, evaluator: string): void {
  if (db.get('SELECT 1 FROM reviews WHERE game_id = ?', gameId))
    db.run('UPDATE reviews SET evaluator = ? WHERE game_id = ?', evaluator, gameId);
}

export function loadFindings(db: Database, gameId: number, profileId: number): Findings | undefined {
  const row = db.get<Omit<Findings, 'habits'> & { habits: string }>(
    `SELECT evaluator, accuracy, strength, weight, iif(json_valid(habits), habits, '{}') AS habits FROM reviews
     WHERE game_id = ? AND profile_id = ?`,
    gameId,
    profileId,
  );
  return row && { ...row, habits: JSON.parse(row.habits) as HabitLosses };
}

export interface Reviewable {
  id: number;
  game: GameId;
  rules: RulesKey;
  seats: number;
  /** The evaluator is the signature of the coach that made the stored review, and is null if there is no review. */
  evaluator: string | null;
}

/** Keeps those of the games that have ended and that a profile played, and lists them newest first. */
export function reviewableAmong(db: Database, ids: number[]): Reviewable[] {
  return db.all(
    `SELECT id, game, rules, count(*) AS seats, (SELECT evaluator FROM reviews WHERE game_id = games.id) AS evaluator
     FROM games JOIN accounts ON game_id = games.id
     WHERE id IN (SELECT value FROM json_each(?)) AND status <> 'unfinished'
     GROUP BY id HAVING count(profile_id) > 0 ORDER BY id DESC`,
    JSON.stringify(ids),
  );
}

export function profilesAt(db: Database, gameId: number): { seat: number; profileId: number }[] {
  return db.all(
    'SELECT seat, profile_id AS profileId FROM accounts WHERE game_id = ? AND profile_id IS NOT NULL',
    gameId,
  );
}

export function gamesBefore(db: Database, id: number, count: number): number[] {
  return db
    .all<{ id: number }>('SELECT id FROM games WHERE id < ? ORDER BY id DESC LIMIT ?', id, count)
    .map((row) => row.id);
}

export function lastEnded(db: Database, count: number): number[] {
  return db
    .all<{ id: number }>('SELECT game_id AS id FROM finishes ORDER BY finishes.id DESC LIMIT ?', count)
    .map(({ id }) => id);
}

/** Lists the profile's latest games, the oldest first, leaving out any that were abandoned. */
export function recentGames(db: Database, profileId: number, game: GameId, rules: RulesKey, count: number): number[] {
  return db
    .all<{ id: number }>(
      `SELECT game_id AS id FROM results
       WHERE profile_id = ? AND game = ? AND rules = ? AND outcome <> 'abandoned' ORDER BY results.id DESC LIMIT ?`,
      profileId,
      game,
      rules,
      count,
    )
    .map(({ id }) => id)
    .reverse();
}
