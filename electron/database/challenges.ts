import type { Revisions } from '../../engine/core/bot.ts';
import type { Score } from '../../engine/records/challenge.ts';
import type { Database } from './database.ts';

/** The score to beat is that of the player who sent the challenge, with their seat and the characters that they met. */
type ScoreToBeat = Score & { seat: number; revisions: Revisions };

/** Revisions that cannot be read count as the first ones, since nothing but a remark depends on them. */
function loadRevisions(db: Database, column: string, source: string, gameId: number): Revisions {
  const row = db.get<{ json: string }>(`SELECT ${column} AS json FROM ${source} = ? AND json_valid(${column})`, gameId);
  return { ...(row && (JSON.parse(row.json) as Revisions)) };
}

export const revisionsAtStart = (db: Database, gameId: number): Revisions =>
  loadRevisions(db, 'revisions', 'games WHERE id', gameId);

/** Only a challenge that has ended has these. They differ from those at its start if an update came in between. */
export const revisionsAtEnd = (db: Database, gameId: number): Revisions =>
  loadRevisions(db, 'own_revisions', 'challenges WHERE game_id', gameId);

export function saveRevisionsAtEnd(db: Database, gameId: number, revisions: Revisions): void {
  db.run('UPDATE challenges SET own_revisions = ? WHERE game_id = ?', JSON.stringify(revisions), gameId);
}

/** A copy holds moves that the characters made in its source, so it began with the same revisions. */
export function inheritRevisions(db: Database, copyId: number, sourceId: number): void {
  db.run('UPDATE games SET revisions = (SELECT revisions FROM games WHERE id = ?) WHERE id = ?', sourceId, copyId);
}

export function saveScoreToBeat(db: Database, gameId: number, score: ScoreToBeat): void {
  db.run(
    `INSERT INTO challenges (game_id, seat, outcome, score, accuracy, aided, played_out, senders_revisions)
     VALUES (:gameId, :seat, :outcome, :score, :accuracy, :aided, :playedOut, :revisions)`,
    {
      ...score,
      gameId,
      aided: Number(score.aided),
      playedOut: Number(score.playedOut ?? false),
      revisions: JSON.stringify(score.revisions),
    },
  );
}

export function loadScoreToBeat(db: Database, gameId: number): ScoreToBeat | undefined {
  const sql = 'SELECT seat, outcome, score, accuracy, aided, played_out AS playedOut FROM challenges WHERE game_id = ?';
  const row = db.get<Omit<ScoreToBeat, 'revisions'>>(sql, gameId);
  if (!row) return undefined;
  const revisions = loadRevisions(db, 'senders_revisions', 'challenges WHERE game_id', gameId);
  return { ...row, aided: Boolean(row.aided), playedOut: row.playedOut ? true : undefined, revisions };
}
