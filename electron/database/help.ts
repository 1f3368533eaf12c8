import type { CoachSwitches } from '../contract/index.ts';
import type { Database } from './database.ts';

/** Only the step of a seat's first help is stored. Help after the game has ended is ignored. */
export function markHelped(db: Database, gameId: number, seat: number, step: number): void {
  db.run(
    `UPDATE accounts SET helped_from = :step WHERE game_id = :gameId AND seat = :seat AND helped_from IS NULL
       AND (SELECT status FROM games WHERE id = :gameId) = 'unfinished'`,
    { gameId, seat, step },
  );
}

type Row = Record<keyof CoachSwitches, number>;

const COLUMNS = 'win_bar AS winBar, blunder_warning AS blunderWarning';
const CHANGES = 'win_bar = coalesce(:winBar, win_bar), blunder_warning = coalesce(:blunderWarning, blunder_warning)';

const fromRow = (row: Row): CoachSwitches => ({ winBar: row.winBar > 0, blunderWarning: row.blunderWarning > 0 });

function toChanges(switches: Partial<CoachSwitches>): Record<keyof CoachSwitches, number | null> {
  const valueOf = (on?: boolean): number | null => (on === undefined ? null : Number(on));
  return { winBar: valueOf(switches.winBar), blunderWarning: valueOf(switches.blunderWarning) };
}

export function loadSwitches(db: Database, gameId: number): CoachSwitches[] {
  return db.all<Row>(`SELECT ${COLUMNS} FROM accounts WHERE game_id = ? ORDER BY seat`, gameId).map(fromRow);
}

export function saveSwitches(db: Database, gameId: number, seat: number, switches: Partial<CoachSwitches>): void {
  const sql = `UPDATE accounts SET ${CHANGES} WHERE game_id = :gameId AND seat = :seat`;
  db.run(sql, { ...toChanges(switches), gameId, seat });
}

/** Saves the switches that a player chose for one game, and stores them in their profile for the next set-up. */
export function chooseSwitches(db: Database, gameId: number, seat: number, switches: Partial<CoachSwitches>): void {
  db.transaction(() => {
    saveSwitches(db, gameId, seat, switches);
    db.run(
      `UPDATE profiles SET ${CHANGES} WHERE id = (SELECT profile_id FROM accounts WHERE game_id = :gameId AND seat = :seat)`,
      { ...toChanges(switches), gameId, seat },
    );
  });
}

/** Gives the switches, by profile id, of each profile that last left at least one switch on. */
export function usualSwitches(db: Database): Partial<Record<number, CoachSwitches>> {
  const rows = db.all<Row & { id: number }>(`SELECT id, ${COLUMNS} FROM profiles WHERE win_bar OR blunder_warning`);
  return Object.fromEntries(rows.map((row) => [row.id, fromRow(row)]));
}
