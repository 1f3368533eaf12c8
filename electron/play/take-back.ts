import { Refusal } from '../../engine/core/refusal.ts';
import { applySteps } from '../../engine/core/turns.ts';
import { replay } from '../../engine/records/record.ts';
import type { Database } from '../database/database.ts';
import { loadOrders, saveOrders, windBack } from '../database/games.ts';
import { gameSummary } from '../database/history.ts';
import { readingGame } from '../database/load-game.ts';
import { atOnce } from '../database/slices.ts';
import { ChangeRecorder } from './changes.ts';
import { undoPointOf } from './undo-point.ts';

/** Winds a friendly game back to the last move that a person made. The game goes on, with the same luck to come. */
export function takeBack(db: Database, gameId: number): void {
  const stored = atOnce(readingGame(db, gameId));
  const point = undoPointOf(stored);
  if (!gameSummary(db, gameId).countsFor.informal || !point || point.barredBy) throw new Refusal('nothingToUndo');

  const { record, seats } = stored;
  const table = replay({ ...record, steps: record.steps.slice(0, point.stepCount) });
  const lost = new ChangeRecorder(seats);
  const end = table.clone();
  applySteps(end, record.steps.slice(point.stepCount), lost);
  // Any standing order for the question is removed, so that the player is asked it again.
  const { seat, question } = point.choice;
  db.transaction(() => {
    saveOrders(db, gameId, seat, { ...loadOrders(db, gameId)[seat], [question]: undefined });
    windBack(db, gameId, new ChangeRecorder(seats).changes(table), lost.changes(end).throws);
  });
}
