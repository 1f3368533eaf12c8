// A match is a series of ordinary games between the same players, who all move up a seat with each game.
import type { Match } from '../contract/index.ts';
import type { Database } from './database.ts';

const MATCH_OF_GAME = '(SELECT match_id FROM match_games WHERE game_id = :gameId)';

export function startMatch(db: Database, gameId: number, winsNeeded: number): void {
  const id = db.insert(`INSERT INTO matches VALUES (NULL, ?, 'unfinished', ?)`, winsNeeded, gameId);
  db.run('INSERT INTO match_games VALUES (?, ?)', gameId, id);
}

export function addToMatch(db: Database, gameId: number, nextId: number): void {
  db.run(`INSERT INTO match_games VALUES (:nextId, ${MATCH_OF_GAME})`, { gameId, nextId });
  db.run('UPDATE matches SET latest_game_id = ? WHERE latest_game_id = ?', nextId, gameId);
}

/** Puts a copy in a game's place in its match. Call this before deleting the game. */
export function replaceInMatch(db: Database, gameId: number, copyId: number): void {
  db.run('UPDATE match_games SET game_id = ? WHERE game_id = ?', copyId, gameId);
  db.run('UPDATE matches SET latest_game_id = ? WHERE latest_game_id = ?', copyId, gameId);
}

/** Gives the match that a game belongs to, with every seat number translated to the seating of that game. */
export function matchOf(db: Database, gameId: number): Match | undefined {
  const match = db.get<Pick<Match, 'winsNeeded' | 'status' | 'takeBacks'> & { seats: number }>(
    `SELECT wins_needed AS winsNeeded, status, (SELECT count(*) FROM accounts WHERE game_id = :gameId) AS seats,
       (SELECT sum(take_backs) FROM match_games JOIN games ON games.id = game_id WHERE match_id = matches.id) AS takeBacks
     FROM matches WHERE id = ${MATCH_OF_GAME}`,
    { gameId },
  );
  if (!match) return undefined;
  const { winsNeeded, status, takeBacks, seats } = match;
  const played = db.all<Match['games'][number]>(
    `SELECT id, status, winner FROM match_games JOIN games ON id = game_id WHERE match_id = ${MATCH_OF_GAME} ORDER BY id`,
    { gameId },
  );
  const own = played.findIndex(({ id }) => id === gameId);
  const seatHere = (seat: number, index: number): number => (((seat + index - own) % seats) + seats) % seats;
  const games = played.map((game, index) => ({
    ...game,
    winner: game.winner === null ? null : seatHere(game.winner, index),
  }));
  const wins = Array.from({ length: seats }, (_, seat) => games.filter(({ winner }) => winner === seat).length);
  const helpedSeats = db
    .all<{ id: number; seat: number }>(
      `SELECT game_id AS id, seat FROM match_games JOIN accounts USING (game_id)
       WHERE match_id = ${MATCH_OF_GAME} AND helped_from IS NOT NULL`,
      { gameId },
    )
    .map(({ id, seat }) =>
      seatHere(
        seat,
        played.findIndex((game) => game.id === id),
      ),
    );
  const helped = wins.map((_, seat) => helpedSeats.includes(seat));
  return { winsNeeded, status, games, wins, helped, takeBacks, firstSeat: seatHere(0, 0) };
}

export function abandonMatch(db: Database, gameId: number): void {
  db.run(`UPDATE matches SET status = 'abandoned' WHERE id = ${MATCH_OF_GAME} AND status = 'unfinished'`, { gameId });
}

/** Abandoning a game abandons its match, so that a player cannot throw away a losing game and play on. */
export function settleMatch(db: Database, gameId: number): void {
  const match = matchOf(db, gameId);
  if (match?.games.some(({ status }) => status === 'abandoned')) abandonMatch(db, gameId);
  else if (match?.wins.includes(match.winsNeeded))
    db.run(`UPDATE matches SET status = 'finished' WHERE latest_game_id = ?`, gameId);
}
