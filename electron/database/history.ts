// Lists of games. They never read a game's steps, so one damaged game cannot hide the others.
import { Refusal } from '../../engine/core/refusal.ts';
import { counts, type GameSummary, type HistoryFilter, type HistoryPage } from '../contract/saved.ts';
import type { Database } from './database.ts';
import { ORIGIN_SQL } from './load-game.ts';
import { matchOf } from './matches.ts';
import { OUTCOME_SQL } from './totals.ts';

const PAGE_SIZE = 20;

export function gameSummary(db: Database, id: number): GameSummary {
  const game = db.get<Omit<GameSummary, 'seats' | 'counts' | 'match'>>(
    `SELECT id, game, rules, ${ORIGIN_SQL} AS origin, status, winner, rounds, coached, played_at AS playedAt
     FROM games WHERE id = ?`,
    id,
  );
  if (!game) throw new Refusal('noGame');
  const seats = db.all<GameSummary['seats'][number]>(
    `SELECT name, profile_id AS profileId, computer, score, ${OUTCOME_SQL} AS outcome
     FROM games JOIN accounts ON game_id = games.id WHERE games.id = ? ORDER BY seat`,
    id,
  );
  return { ...game, coached: Boolean(game.coached), counts: counts(game.origin), seats, match: matchOf(db, id) };
}

/** The profile's own, and those that no profile plays in. An unfinished match is listed by its latest game. */
export function unfinishedGames(db: Database, profileId: number): GameSummary[] {
  return db
    .all<{ id: number }>(
      `SELECT id FROM games
       WHERE id IN (SELECT id FROM games WHERE status = 'unfinished' AND origin <> 'imported'
           UNION SELECT latest_game_id FROM matches WHERE status = 'unfinished')
         AND (SELECT max(profile_id = ?) FROM accounts WHERE game_id = games.id) IS NOT 0
       ORDER BY played_at DESC, id DESC`,
      profileId,
    )
    .map(({ id }) => gameSummary(db, id));
}

/** A finished match has the outcome of its last game. */
const LISTED_OUTCOME_SQL = `coalesce(
  (SELECT status FROM matches WHERE latest_game_id = games.id AND status <> 'finished'), ${OUTCOME_SQL})`;

/**
 * One page, the last played first, with a match listed by its latest game. Without a profile, it lists every game
 * from its first seat.
 */
export function history(db: Database, filter: HistoryFilter): HistoryPage {
  const rows = db.all<{ id: number }>(
    // CROSS JOIN makes SQLite walk the games in their order, and stop at a page's worth.
    `SELECT id FROM games CROSS JOIN accounts ON games.id = game_id
     WHERE ${filter.profileId ? 'profile_id = :profileId' : 'seat = 0'}
       ${filter.before ? 'AND (played_at, id) < (SELECT played_at, id FROM games WHERE id = :before)' : ''}
       AND (:game IS NULL OR game = :game)
       AND NOT EXISTS (SELECT 1 FROM match_games JOIN matches ON matches.id = match_id
         WHERE match_games.game_id = games.id AND latest_game_id <> games.id)
       AND (:outcome IS NULL OR ${LISTED_OUTCOME_SQL} = :outcome)
       AND (:opponent IS NULL OR EXISTS (SELECT 1 FROM accounts AS other
         WHERE other.game_id = games.id AND other.seat <> accounts.seat AND other.identity = :opponent))
     ORDER BY played_at DESC, id DESC LIMIT ${PAGE_SIZE + 1}`,
    {
      profileId: filter.profileId ?? null,
      game: filter.game ?? null,
      outcome: filter.outcome ?? null,
      opponent: filter.opponent ?? null,
      before: filter.before ?? null,
    },
  );
  return { games: rows.slice(0, PAGE_SIZE).map(({ id }) => gameSummary(db, id)), more: rows.length > PAGE_SIZE };
}
