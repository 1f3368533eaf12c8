// What the coach found in each finished game, for each profile that played it.
import type { HabitLosses } from '../../engine/coach/lesson.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { RulesKey } from '../contract/index.ts';
import type { Database } from './database.ts';
import { RECENT_RESULTS } from './statistics.ts';

export interface Findings {
  /** The signature of the coach that made them. */
  evaluator: string;
  accuracy: number | null;
  habits: HabitLosses;
}

export function saveFindings(db: Database, gameId: number, profileId: number, findings: Findings): void {
  const { evaluator, accuracy, habits } = findings;
  db.run(
    'INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)',
    gameId,
    profileId,
    evaluator,
    accuracy,
    JSON.stringify(habits),
  );
}

export function loadFindings(db: Database, gameId: number, profileId: number): Findings | undefined {
  const row = db.get<Omit<Findings, 'habits'> & { habits: string }>(
    `SELECT evaluator, accuracy, iif(json_valid(habits), habits, '{}') AS habits FROM reviews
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
  /** That of its stored review, if it has one. */
  evaluator: string | null;
}

/** Those of these games that are finished, and that a profile played. The newest first. */
export function reviewableAmong(db: Database, ids: number[]): Reviewable[] {
  return db.all(
    `SELECT id, game, rules, count(*) AS seats, (SELECT evaluator FROM reviews WHERE game_id = games.id) AS evaluator
     FROM games JOIN accounts ON game_id = games.id
     WHERE id IN (SELECT value FROM json_each(?)) AND status = 'finished'
     GROUP BY id HAVING count(profile_id) > 0 ORDER BY id DESC`,
    JSON.stringify(ids),
  );
}

export function gamesBefore(db: Database, id: number, count: number): number[] {
  return db
    .all<{ id: number }>('SELECT id FROM games WHERE id < ? ORDER BY id DESC LIMIT ?', id, count)
    .map((row) => row.id);
}

/** The oldest first. */
export function recentGames(
  db: Database,
  profileId: number,
  game: GameId,
  rules: RulesKey,
): { gameId: number; endedAt: number }[] {
  return db
    .all<{ gameId: number; endedAt: number }>(
      `SELECT game_id AS gameId, ended_at AS endedAt FROM results
       WHERE profile_id = ? AND game = ? AND rules = ? ORDER BY id DESC LIMIT ${RECENT_RESULTS}`,
      profileId,
      game,
      rules,
    )
    .reverse();
}
