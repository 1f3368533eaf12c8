import type { LedgerRow } from '../contract/index.ts';
import type { Database } from './database.ts';
import { readingGame, replayingStored } from './load-game.ts';
import { allPages, ITEMS_BETWEEN_PAUSES, type Sliced } from './slices.ts';

export function* loadingLedger(db: Database, id: number, seat: number): Sliced<LedgerRow[]> {
  const roundOfTurn: number[] = [];
  const stored = yield* readingGame(db, id);
  yield* replayingStored(stored, { event: (_event, { turn, round }) => (roundOfTurn[turn] = round) });
  const rows = yield* allPages<Omit<LedgerRow, 'round'> & { step: number; line: number }>((last) =>
    db.all(
      `SELECT step, line, turn, reason, amount, fee, tax, balance FROM ledger
       WHERE game_id = ? AND seat = ? AND (step, line) > (?, ?) ORDER BY step, line LIMIT ${ITEMS_BETWEEN_PAUSES}`,
      id,
      seat,
      last?.step ?? -1,
      last?.line ?? 0,
    ),
  );
  return rows.map(({ turn, reason, amount, fee, tax, balance }) => {
    return { turn, reason, amount, fee, tax, balance, round: roundOfTurn[turn] };
  });
}
