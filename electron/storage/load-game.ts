import type { GameId } from '../../engine/definition.ts';
import { GAMES } from '../../engine/games.ts';
import { checkSeatCount, readHouseRules } from '../../engine/read-record.ts';
import { RECORD_FORMAT, RECORD_VERSION, replay, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Chooser, LedgerRow, Origin, Seat, Status } from '../contract.ts';
import type { Database } from './database.ts';

export interface StoredGame {
  id: number;
  origin: Origin;
  status: Status;
  seats: Seat[];
  record: GameRecord;
  /** For each step. Null for a die or a flip, and for a choice from before they were recorded. */
  choosers: (Chooser | null)[];
  /** Gives the dice to come. The record has it too, unless its earlier dice came from elsewhere. */
  seed?: string;
}

interface GameRow {
  game: GameId;
  origin: Origin;
  status: Status;
  seed: string | null;
  seedHash: string | null;
  setup: string;
  rules: string;
  stepCount: number;
  playedAt: number;
}

/** Throws if the rows do not make a legal game. */
function toRecord(row: GameRow, seats: Seat[], steps: string[]): GameRecord {
  checkSeatCount(row.game, seats.length);
  const record: GameRecord = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: row.game,
    players: seats.map((seat) => seat.name),
    computers: seats.map((seat) => seat.computer),
    date: new Date(row.playedAt).toISOString(),
    seed: (row.seedHash && row.seed) ?? undefined,
    seedSha256: row.seedHash ?? undefined,
    setup: GAMES[row.game].readSetup(JSON.parse(row.setup) ?? {}),
    houseRules: readHouseRules(row.game, JSON.parse(row.rules)),
    steps,
  };
  if (replay(record).stepCount !== row.stepCount) throw new Error('Steps are missing');
  return record;
}

export function loadGame(db: Database, id: number): StoredGame {
  const row = db.get<GameRow>(
    'SELECT game, origin, status, seed, seed_hash AS seedHash, setup, rules, step_count AS stepCount, played_at AS playedAt FROM games WHERE id = ?',
    id,
  );
  if (!row) throw new Refusal('noGame');
  const seats = db.all<Seat>(
    'SELECT name, profile_id AS profileId, computer FROM accounts WHERE game_id = ? ORDER BY seat',
    id,
  );
  const steps = db.all<{ step: string; chooser: Chooser | null }>(
    'SELECT step, chooser FROM steps WHERE game_id = ? ORDER BY number',
    id,
  );
  try {
    return {
      id,
      origin: row.origin,
      status: row.status,
      seats,
      seed: row.seed ?? undefined,
      record: toRecord(
        row,
        seats,
        steps.map(({ step }) => step),
      ),
      choosers: steps.map(({ chooser }) => chooser),
    };
  } catch (error) {
    throw new Refusal('gameDamaged', { id, detail: String(error) });
  }
}

export function isDamaged(db: Database, id: number): boolean {
  try {
    loadGame(db, id);
    return false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.fault.code === 'gameDamaged';
  }
}

export function loadLedger(db: Database, id: number, seat: number): LedgerRow[] {
  return db.all(
    'SELECT turn, reason, amount, fee, tax, balance FROM ledger WHERE game_id = ? AND seat = ? ORDER BY step, line',
    id,
    seat,
  );
}
