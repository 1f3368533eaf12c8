import type { Edge, LedgerRow } from '../contract/index.ts';
import type { Database } from './database.ts';
import { readGame, replayStored } from './load-game.ts';

export function loadLedger(db: Database, id: number, seat: number): LedgerRow[] {
  const roundOfTurn: number[] = [];
  replayStored(readGame(db, id), { event: (_event, { turn, round }) => (roundOfTurn[turn] = round) });
  const rows = db.all<Omit<LedgerRow, 'round'>>(
    'SELECT turn, reason, amount, fee, tax, balance FROM ledger WHERE game_id = ? AND seat = ? ORDER BY step, line',
    id,
    seat,
  );
  return rows.map((row) => ({ ...row, round: roundOfTurn[row.turn] }));
}

export function edgeOf(db: Database, gameId: number, seat: number, rival: number): Edge | null {
  const edge = db.get<Edge>(
    `SELECT reason, sum(iif(seat = :seat, amount, -amount)) AS amount FROM ledger
     WHERE game_id = :gameId AND seat IN (:seat, :rival) AND turn > 0
     GROUP BY reason ORDER BY 2 DESC LIMIT 1`,
    { gameId, seat, rival },
  );
  return edge && edge.amount > 0 ? edge : null;
}
