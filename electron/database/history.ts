// The queries that list games never read a game's steps, so one damaged game cannot hide the others.
import { Refusal } from '../../engine/core/refusal.ts';
import { OPPONENTS } from '../../engine/core/bot.ts';
import type { GameSummary, HistoryFilter, HistoryPage } from '../contract/index.ts';
import { countsFor, sqlFor } from './counts-for.ts';
import type { Database } from './database.ts';
import { matchOf } from './matches.ts';
import { OUTCOME_SQL } from './totals.ts';

const PAGE_SIZE = 20;
const OPEN_SQL = `status = 'unfinished' AND ${sqlFor('playable')}`;

export function gameSummary(db: Database, id: number): GameSummary {
  const row = db.get<Omit<GameSummary, 'seats' | 'countsFor' | 'match'> & { hasOpenCopy: 0 | 1 }>(
    `SELECT id, game, iif(json_valid(rules), rules, '{}') AS rules, origin, status, winner, rounds, played_at AS playedAt,
       (SELECT id FROM games WHERE id = own.copied_from) AS copiedFrom,
       EXISTS (SELECT 1 FROM games WHERE seed = own.seed AND id <> own.id AND ${OPEN_SQL}) AS hasOpenCopy
     FROM games AS own WHERE id = ?`,
    id,
  );
  if (!row) throw new Refusal('noGame');
  const { hasOpenCopy, ...game } = row;
  const seats = db.all<GameSummary['seats'][number]>(
    `SELECT name, profile_id AS profileId, computer, score, ${OUTCOME_SQL} AS outcome, helped_from AS helpedFrom,
       played_out_from AS playedOutFrom
     FROM games JOIN accounts ON game_id = games.id WHERE games.id = ? ORDER BY seat`,
    id,
  );
  const facts = { ...game, seats, hasOpenCopy: Boolean(hasOpenCopy) };
  return { ...game, seats, countsFor: countsFor(facts), match: matchOf(db, id) };
}

/** A profile that has played a game with this seed already knows its dice and cards. */
export function hasPlayedSeed(db: Database, profileId: number, seed: string): boolean {
  const sql = 'SELECT 1 FROM games CROSS JOIN accounts ON game_id = games.id WHERE seed = ? AND profile_id = ?';
  return db.get(sql, seed, profileId) !== undefined;
}

/** Each possible opponent has a query of its own, so that few games are read. */
export function opponentsMet(db: Database, profileId: number): string[] {
  const profiles = db.all<{ id: number }>('SELECT id FROM profiles WHERE id <> ? ORDER BY name_key', profileId);
  const everyone = [
    ...OPPONENTS.map((name) => `computer:${name}`),
    ...profiles.map(({ id }) => `profile:${id}`),
    'guest',
  ];
  return everyone.filter((identity) =>
    db.get(
      `SELECT 1 FROM accounts AS other CROSS JOIN accounts USING (game_id)
       WHERE other.identity = ? AND accounts.profile_id = ? LIMIT 1`,
      identity,
      profileId,
    ),
  );
}

/** Lists the profile's unfinished games, and those that no profile plays in. A match is listed by its latest game. */
export function unfinishedGames(db: Database, profileId: number): GameSummary[] {
  return db
    .all<{ id: number }>(
      `SELECT id FROM games
       WHERE id IN (SELECT id FROM games WHERE ${OPEN_SQL}
           UNION SELECT latest_game_id FROM matches WHERE status = 'unfinished')
         AND (SELECT max(profile_id = ?) FROM accounts WHERE game_id = games.id) IS NOT 0
       ORDER BY played_at DESC, id DESC`,
      profileId,
    )
    .map(({ id }) => gameSummary(db, id));
}

/** A finished match is listed with the outcome of its last game, and any other match with its status. */
const LISTED_OUTCOME_SQL = `coalesce(
  (SELECT status FROM matches WHERE latest_game_id = games.id AND status <> 'finished'), ${OUTCOME_SQL})`;

// Gives one page of games, the last played first. A match is listed by its latest game. If the filter names no profile,
// every game is listed, with the outcome of its first seat.
export function history(db: Database, filter: HistoryFilter): HistoryPage {
  const rows = db.all<{ id: number }>(
    // CROSS JOIN makes SQLite read the games in order of date, so that it can stop once the page is full.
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
