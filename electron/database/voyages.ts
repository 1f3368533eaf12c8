// A profile's progress has one row for each harbour, and outlives the games that were played there.
import type { Database } from './database.ts';

export interface Progress {
  harbour: string;
  tries: number;
  /** These are the stars of the best try. They are null until a try is finished, and 0 for a first game. */
  stars: number | null;
  // Of two harbours, the one that was finished or skipped later has the higher number. It is 0 if neither has happened.
  visit: number;
}

export function loadProgress(db: Database, profileId: number): Progress[] {
  return db.all('SELECT harbour, tries, stars, visit FROM voyages WHERE profile_id = ?', profileId);
}

/** Counts a new try, and returns how many came before it. */
export function countTry(db: Database, profileId: number, harbour: string): number {
  db.run(
    'INSERT INTO voyages (profile_id, harbour, tries) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET tries = tries + 1',
    profileId,
    harbour,
  );
  return (loadProgress(db, profileId).find((row) => row.harbour === harbour)?.tries ?? 1) - 1;
}

/** A try never lowers the stars. A harbour that is skipped is visited with null. */
export function saveVisit(db: Database, profileId: number, harbour: string, stars: number | null): void {
  db.run(
    `INSERT INTO voyages (profile_id, harbour, stars, visit)
     VALUES (:profileId, :harbour, :stars, (SELECT coalesce(max(visit), 0) + 1 FROM voyages WHERE profile_id = :profileId))
     ON CONFLICT DO UPDATE SET stars = coalesce(max(stars, :stars), stars, :stars), visit = excluded.visit`,
    { profileId, harbour, stars },
  );
}

export function markHarbourGame(db: Database, gameId: number, harbour: string): void {
  db.run('INSERT INTO harbour_games (game_id, harbour) VALUES (?, ?)', gameId, harbour);
}

/** Says whether the game was still to be credited. */
export function markCredited(db: Database, gameId: number): boolean {
  const isNew = db.get('SELECT 1 FROM harbour_games WHERE game_id = ? AND NOT credited', gameId) !== undefined;
  if (isNew) db.run('UPDATE harbour_games SET credited = 1 WHERE game_id = ?', gameId);
  return isNew;
}

/** Lists the profile's harbour games that are still being played, or whose stars are still to be worked out. */
export function uncreditedGames(db: Database, profileId: number): { id: number; harbour: string; isOpen: 0 | 1 }[] {
  return db.all(
    `SELECT id, harbour, status = 'unfinished' AS isOpen
     FROM harbour_games INDEXED BY uncredited_games CROSS JOIN games ON id = harbour_games.game_id
       CROSS JOIN accounts ON accounts.game_id = id
     WHERE NOT credited AND profile_id = ? AND origin <> 'practice' ORDER BY id`,
    profileId,
  );
}

/** Lists the seats of a game whose profiles have finished this harbour. */
export function seatsThatFinished(db: Database, gameId: number, harbour: string): number[] {
  const sql = `SELECT seat FROM accounts JOIN voyages USING (profile_id)
    WHERE game_id = ? AND harbour = ? AND stars IS NOT NULL`;
  return db.all<{ seat: number }>(sql, gameId, harbour).map(({ seat }) => seat);
}
