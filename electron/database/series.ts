import type { Series } from '../contract/play.ts';
import type { Database } from './database.ts';
import { gameSummary } from './history.ts';

export function markRematch(db: Database, gameId: number, earlierId: number): void {
  // Practice counts for nobody, so a rematch after it starts a new run.
  db.run(
    `UPDATE games SET rematch_of = (SELECT id FROM games WHERE id = ? AND origin = 'played') WHERE id = ?`,
    earlierId,
    gameId,
  );
}

export function seriesOf(db: Database, gameId: number): Series {
  const { length: seats } = gameSummary(db, gameId).seats;
  const results = db.all<{ back: number; winner: number | null }>(
    `WITH RECURSIVE run (id, back) AS (
       SELECT ?, 0 UNION ALL SELECT rematch_of, back + 1 FROM run JOIN games USING (id) WHERE rematch_of < id)
     SELECT back, winner FROM run JOIN games USING (id) WHERE status = 'finished'`,
    gameId,
  );
  // Everyone has moved up a seat with each rematch since.
  const winsOf = (seat: number): number =>
    results.filter(({ back, winner }) => winner === (seat + back) % seats).length;
  return { games: results.length, wins: Array.from({ length: seats }, (_, seat) => winsOf(seat)) };
}
