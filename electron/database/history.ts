// The queries that list games never read a game's steps, so one damaged game cannot hide the others.
import { Refusal } from '../../engine/core/refusal.ts';
import { CHARACTERS } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { GameSummary, HistoryFilter, HistoryPage } from '../contract/index.ts';
import { withComputer, type Stored } from './computers.ts';
import { countsFor, sqlFor } from './counts-for.ts';
import type { Database } from './database.ts';
import { matchOf } from './matches.ts';
import { OUTCOME_SQL } from './totals.ts';

export const PAGE_SIZE = 20;
/** What a profile plays is judged by this many of its latest games. */
const RECENT_GAMES = 50;
/** Up to this many games, sorting all of a profile's games is quicker than looking for them among everyone's. */
const FEW_GAMES = 200;
const OPEN_SQL = `status = 'unfinished' AND ${sqlFor('playable')}`;

export function gameSummary(db: Database, id: number): GameSummary {
  const row = db.get<Omit<GameSummary, 'seats' | 'countsFor' | 'match'> & { hasOpenCopy: 0 | 1 }>(
    `SELECT id, game, iif(json_valid(rules), rules, '{}') AS rules, origin, status, winner, rounds, played_at AS playedAt,
       take_backs AS takeBacks, (SELECT harbour FROM harbour_games WHERE game_id = own.id) AS harbour,
       (SELECT id FROM games WHERE id = own.copied_from) AS copiedFrom,
       EXISTS (SELECT 1 FROM games WHERE seed = own.seed AND id <> own.id AND ${OPEN_SQL}) AS hasOpenCopy
     FROM games AS own WHERE id = ?`,
    id,
  );
  if (!row) throw new Refusal('noGame');
  const { hasOpenCopy, ...game } = row;
  const seats = db
    .all<Stored<GameSummary['seats'][number]>>(
      `SELECT name, profile_id AS profileId, computer, score, ${OUTCOME_SQL} AS outcome, helped_from AS helpedFrom,
       played_out_from AS playedOutFrom
     FROM games JOIN accounts ON game_id = games.id WHERE games.id = ? ORDER BY seat`,
      id,
    )
    .map(withComputer);
  const facts = { ...game, seats, hasOpenCopy: Boolean(hasOpenCopy) };
  return { ...game, seats, countsFor: countsFor(facts), match: matchOf(db, id) };
}

export const hasGame = (db: Database, id: number): boolean =>
  db.get('SELECT 1 FROM games WHERE id = ?', id) !== undefined;

/** A profile that has played a game with this seed already knows its dice and cards. */
export function hasPlayedSeed(db: Database, profileId: number, seed: string): boolean {
  const sql = 'SELECT 1 FROM games CROSS JOIN accounts ON game_id = games.id WHERE seed = ? AND profile_id = ?';
  return db.get(sql, seed, profileId) !== undefined;
}

/** Finds the first game with this seed and these rules that a profile finished in this seat. */
export function firstFinished(
  db: Database,
  { game, rules, seed }: Pick<GameSummary, 'game' | 'rules'> & { seed: string },
  profileId: number,
  seat: number,
): number | undefined {
  return db.get<{ id: number }>(
    `SELECT id FROM games CROSS JOIN accounts ON game_id = games.id
     WHERE (seed, game, rules, status, profile_id, seat) = (:seed, :game, :rules, 'finished', :profileId, :seat) ORDER BY id`,
    { game, rules, seed, profileId, seat },
  )?.id;
}

/** Each possible opponent has a query of its own, so that few games are read. */
export function opponentsMet(db: Database, profileId: number): string[] {
  const profiles = db.all<{ id: number }>('SELECT id FROM profiles WHERE id <> ? ORDER BY name_key', profileId);
  const everyone = [
    ...CHARACTERS.map((name) => `computer:${name}`),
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
      // A plain UNION makes SQLite read every game in order of id, and pass over the index of unfinished games.
      `SELECT id FROM games
       WHERE id IN (SELECT id FROM games WHERE ${OPEN_SQL}
           UNION ALL SELECT latest_game_id FROM matches WHERE status = 'unfinished')
         AND (SELECT max(profile_id = ?) FROM accounts WHERE game_id = games.id) IS NOT 0
       ORDER BY played_at DESC, id DESC`,
      profileId,
    )
    .map(({ id }) => gameSummary(db, id));
}

const RECENT_SQL = `(SELECT game_id FROM accounts WHERE profile_id = ? ORDER BY game_id DESC LIMIT ${RECENT_GAMES})
  CROSS JOIN games ON id = game_id`;

/** Lists the games that the profile has played of late, the most played first. */
export function playedOfLate(db: Database, profileId: number): GameId[] {
  const sql = `SELECT game FROM ${RECENT_SQL} GROUP BY game ORDER BY count(*) DESC, max(id) DESC`;
  return db.all<{ game: GameId }>(sql, profileId).map(({ game }) => game);
}

/** Finds the last game that the profile played to its end, or abandoned, of those that were dealt from a set-up. */
export function lastPlayed(db: Database, profileId: number): GameSummary | undefined {
  const last = db.get<{ id: number }>(
    `SELECT id FROM ${RECENT_SQL} WHERE status <> 'unfinished' AND ${sqlFor('secretSeed')}
       AND NOT EXISTS (SELECT 1 FROM match_games JOIN matches ON matches.id = match_id
         WHERE match_games.game_id = games.id AND matches.status = 'unfinished')
     ORDER BY played_at DESC, id DESC LIMIT 1`,
    profileId,
  );
  return last && gameSummary(db, last.id);
}

function hasFewGames(db: Database, profileId: number): boolean {
  return !db.get(`SELECT 1 FROM accounts WHERE profile_id = ? LIMIT 1 OFFSET ${FEW_GAMES}`, profileId);
}

/** A finished match is listed with the outcome of its last game, and any other match with its status. */
const LISTED_OUTCOME_SQL = `coalesce(
  (SELECT status FROM matches WHERE latest_game_id = games.id AND status <> 'finished'), ${OUTCOME_SQL})`;

// Gives one page of games, the last played first. A match is listed by its latest game. If the filter names no profile,
// every game is listed, with the outcome of its first seat.
export function history(db: Database, filter: HistoryFilter): HistoryPage {
  const { count = PAGE_SIZE } = filter;
  // CROSS JOIN fixes the order of reading. With `games` first, SQLite goes by date and stops once the page is full.
  const tables =
    filter.profileId && hasFewGames(db, filter.profileId) ? 'accounts CROSS JOIN games' : 'games CROSS JOIN accounts';
  const rows = db.all<{ id: number }>(
    `SELECT id FROM ${tables} ON games.id = game_id
     WHERE ${filter.profileId ? 'profile_id = :profileId' : 'seat = 0'}
       ${filter.before ? 'AND (played_at, id) < (SELECT played_at, id FROM games WHERE id = :before)' : ''}
       AND (:game IS NULL OR game = :game)
       AND NOT EXISTS (SELECT 1 FROM match_games JOIN matches ON matches.id = match_id
         WHERE match_games.game_id = games.id AND latest_game_id <> games.id)
       AND (:outcome IS NULL OR ${LISTED_OUTCOME_SQL} = :outcome)
       AND (:opponent IS NULL OR EXISTS (SELECT 1 FROM accounts AS other
         WHERE other.game_id = games.id AND other.seat <> accounts.seat AND other.identity = :opponent))
     ORDER BY played_at DESC, id DESC LIMIT ${count + 1}`,
    {
      profileId: filter.profileId ?? null,
      game: filter.game ?? null,
      outcome: filter.outcome ?? null,
      opponent: filter.opponent ?? null,
      before: filter.before ?? null,
    },
  );
  return { games: rows.slice(0, count).map(({ id }) => gameSummary(db, id)), more: rows.length > count };
}
