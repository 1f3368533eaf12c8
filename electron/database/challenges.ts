import type { Score } from '../../engine/records/challenge.ts';
import type { Database } from './database.ts';

/** The score to beat is that of the player who sent the challenge, with the seat that they played. */
type ScoreToBeat = Score & { seat: number };

export function saveScoreToBeat(db: Database, gameId: number, score: ScoreToBeat): void {
  db.run('INSERT INTO challenges VALUES (:gameId, :seat, :outcome, :score, :accuracy, :aided)', {
    ...score,
    gameId,
    aided: Number(score.aided),
  });
}

export function loadScoreToBeat(db: Database, gameId: number): ScoreToBeat | undefined {
  const sql = 'SELECT seat, outcome, score, accuracy, aided FROM challenges WHERE game_id = ?';
  const row = db.get<ScoreToBeat>(sql, gameId);
  return row && { ...row, aided: Boolean(row.aided) };
}
