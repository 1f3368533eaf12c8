// Writing games, and reading one back whole.
import type { GameId, Setup } from '../../engine/definition.ts';
import { RECORD_FORMAT, RECORD_VERSION, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { LedgerRow, Origin, Seat, Status } from '../contract.ts';
import type { Database } from './database.ts';
import { followBalances, settle } from './totals.ts';

export interface StoredGame {
  id: number;
  origin: Origin;
  status: Status;
  seats: Seat[];
  record: GameRecord;
}

/** What a run of steps adds to a game. */
export interface Progress {
  /** The number of steps that the game has after these. */
  stepCount: number;
  steps: string[];
  ledger: (LedgerRow & { step: number; seat: number })[];
  turns: number;
  scores: number[];
  /** Set once the game is over. */
  result?: { winner: number | null };
}

function identityOf({ profileId, computer }: Seat): string {
  if (profileId !== null) return `profile:${profileId}`;
  return computer ? `computer:${computer}` : 'guest';
}

export function insertGame(
  db: Database,
  { origin, seats, record }: Omit<StoredGame, 'id' | 'status'>,
  progress: Progress,
): number {
  return db.transaction(() => {
    const playedAt = record.date ? Date.parse(record.date) : Date.now();
    const id = db.insert(
      `INSERT INTO games (game, origin, status, seed, setup, played_at) VALUES (?, ?, 'unfinished', ?, ?, ?)`,
      record.game,
      origin,
      record.seed ?? null,
      JSON.stringify(record.setup ?? null),
      playedAt,
    );
    seats.forEach((occupant, seat) => {
      db.run(
        `INSERT INTO accounts (game_id, seat, name, gender, profile_id, computer, identity)
         VALUES (:id, :seat, :name, (SELECT gender FROM profiles WHERE id = :profileId), :profileId, :computer, :identity)`,
        { ...occupant, id, seat, identity: identityOf(occupant) },
      );
    });
    saveProgress(db, id, progress, playedAt);
    return id;
  });
}

/** Steps, ledger rows, balances and the result are written together or not at all. */
export function saveProgress(db: Database, id: number, progress: Progress, playedAt = Date.now()): void {
  const { stepCount, steps, ledger, turns, scores, result } = progress;
  db.transaction(() => {
    steps.forEach((step, index) => {
      db.run('INSERT INTO steps VALUES (?, ?, ?)', id, stepCount - steps.length + index + 1, step);
    });
    ledger.forEach((row, line) => {
      db.run('INSERT INTO ledger VALUES (:id, :step, :line, :seat, :turn, :reason, :amount, :fee, :tax, :balance)', {
        ...row,
        id,
        line,
      });
    });
    scores.forEach((score, seat) => {
      const balance = ledger.findLast((row) => row.seat === seat)?.balance ?? null;
      db.run(
        'UPDATE accounts SET score = ?, balance = coalesce(?, balance) WHERE game_id = ? AND seat = ?',
        score,
        balance,
        id,
        seat,
      );
    });
    db.run('UPDATE games SET turns = ?, step_count = ?, played_at = ? WHERE id = ?', turns, stepCount, playedAt, id);
    followBalances(db, id);
    if (result) settle(db, id, 'finished', result.winner);
  });
}

export function loadSeats(db: Database, id: number): Seat[] {
  return db.all('SELECT name, profile_id AS profileId, computer FROM accounts WHERE game_id = ? ORDER BY seat', id);
}

interface GameRow {
  game: GameId;
  origin: Origin;
  status: Status;
  seed: string | null;
  setup: string;
  playedAt: number;
}

export function loadGame(db: Database, id: number): StoredGame {
  const row = db.get<GameRow>(
    'SELECT game, origin, status, seed, setup, played_at AS playedAt FROM games WHERE id = ?',
    id,
  );
  if (!row) throw new Refusal('noGame');
  const seats = loadSeats(db, id);
  const steps = db.all<{ step: string }>('SELECT step FROM steps WHERE game_id = ? ORDER BY number', id);
  const record: GameRecord = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: row.game,
    players: seats.map((seat) => seat.name),
    computers: seats.map((seat) => seat.computer),
    date: new Date(row.playedAt).toISOString(),
    seed: row.seed ?? undefined,
    setup: (JSON.parse(row.setup) as Setup | null) ?? undefined,
    steps: steps.map(({ step }) => step),
  };
  return { id, origin: row.origin, status: row.status, seats, record };
}

export function loadLedger(db: Database, id: number, seat: number): LedgerRow[] {
  return db.all(
    'SELECT turn, reason, amount, fee, tax, balance FROM ledger WHERE game_id = ? AND seat = ? ORDER BY step, line',
    id,
    seat,
  );
}
