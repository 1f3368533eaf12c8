import type { TableGame } from '../../engine/core/game.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { checkSeatCount } from '../../engine/core/read-record.ts';
import {
  RECORD_FORMAT,
  RECORD_VERSION,
  replay,
  type GameRecord,
  type ReplayObserver,
} from '../../engine/core/record.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES, type GameId } from '../../engine/games.ts';
import type { Chooser, Origin, Seat, Status } from '../models/library.ts';
import type { Database } from './database.ts';

/** A daily game is stored as practice, which keeps it out of the statistics, and has a row on the calendar. */
export const ORIGIN_SQL = `iif(EXISTS (SELECT 1 FROM dailies WHERE dailies.game_id = games.id), 'daily', origin)`;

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

function toRecord(row: GameRow, seats: Seat[], steps: string[]): GameRecord {
  checkSeatCount(row.game, seats.length);
  if (steps.length !== row.stepCount) throw new Error('Steps are missing');
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: row.game,
    players: seats.map((seat) => seat.name),
    computers: seats.map((seat) => seat.computer),
    date: new Date(row.playedAt).toISOString(),
    seed: (row.seedHash && row.seed) ?? undefined,
    seedSha256: row.seedHash ?? undefined,
    setup: GAMES[row.game].readSetup(JSON.parse(row.setup) ?? {}),
    houseRules: readHouseRules(GAMES[row.game].houseRules, JSON.parse(row.rules)),
    steps,
  };
}

function unlessDamaged<T>(id: number, body: () => T): T {
  try {
    return body();
  } catch (error) {
    throw new Refusal('gameDamaged', { id, detail: String(error) });
  }
}

/** Its steps are not known to be legal until `replayStored` has been through them. */
export function readGame(db: Database, id: number): StoredGame {
  const row = db.get<GameRow>(
    `SELECT game, ${ORIGIN_SQL} AS origin, status, seed, seed_hash AS seedHash, setup, rules, step_count AS stepCount,
       played_at AS playedAt FROM games WHERE id = ?`,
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
  return {
    id,
    origin: row.origin,
    status: row.status,
    seats,
    seed: row.seed ?? undefined,
    record: unlessDamaged(id, () =>
      toRecord(
        row,
        seats,
        steps.map(({ step }) => step),
      ),
    ),
    choosers: steps.map(({ chooser }) => chooser),
  };
}

export function replayStored({ id, record }: StoredGame, observer?: ReplayObserver): TableGame {
  return unlessDamaged(id, () => replay(record, observer));
}

/** For a caller that has no replay of its own to make. */
export function loadGame(db: Database, id: number): StoredGame {
  const stored = readGame(db, id);
  replayStored(stored);
  return stored;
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
