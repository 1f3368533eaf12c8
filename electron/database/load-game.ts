import type { GameId } from '../../engine/core/codes.ts';
import { isMoney } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { isOver } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { isRoll } from '../../engine/core/step.ts';
import type { ReplayObserver } from '../../engine/core/turns.ts';
import { GAMES } from '../../engine/games/index.ts';
import { checkSeatCount } from '../../engine/records/read-record.ts';
import { RECORD_FORMAT, RECORD_VERSION, replay, type GameRecord } from '../../engine/records/record.ts';
import { counts, type Chooser, type Origin, type Seat, type Status } from '../contract/saved.ts';
import type { Database } from './database.ts';
import { OUTCOME_SQL } from './totals.ts';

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
  /** How many of its first steps were copied from another game. */
  copiedSteps: number;
  /** What is stored beside the steps, though it follows from them. */
  derived: Derived;
}

interface Derived {
  winner: number | null;
  rounds: number;
  /** `counted` is false if a profile's statistics have another outcome for the game. */
  accounts: { score: number; balance: number; counted: 0 | 1 }[];
  /** Each row's fields, joined by spaces. */
  ledger: string[];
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
  copiedSteps: number;
  winner: number | null;
  rounds: number;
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

function readDerived(db: Database, id: number, { winner, rounds }: GameRow): Derived {
  const accounts = db.all<Derived['accounts'][number]>(
    `SELECT score, balance, outcome IS NULL OR outcome = ${OUTCOME_SQL} AS counted
     FROM games JOIN accounts ON accounts.game_id = games.id
       LEFT JOIN results INDEXED BY results_of_game USING (game_id, profile_id)
     WHERE games.id = ? ORDER BY seat`,
    id,
  );
  const ledger = db.all<{ row: string }>(
    `SELECT concat_ws(' ', step, turn, seat, reason, amount, fee, tax, balance) AS row FROM ledger
     WHERE game_id = ? ORDER BY step, line`,
    id,
  );
  return { winner, rounds, accounts, ledger: ledger.map(({ row }) => row) };
}

/** Its steps are not known to be legal until `replayStored` has been through them. */
export function readGame(db: Database, id: number): StoredGame {
  const row = db.get<GameRow>(
    `SELECT game, ${ORIGIN_SQL} AS origin, status, seed, seed_hash AS seedHash, setup, rules, step_count AS stepCount,
       played_at AS playedAt, copied_steps AS copiedSteps, winner, rounds FROM games WHERE id = ?`,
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
    copiedSteps: row.copiedSteps,
    derived: readDerived(db, id, row),
  };
}

/** Refuses a game with an illegal step, and one whose stored result, ledger or dice are not what its replay gives. */
export function replayStored(stored: StoredGame, observer: ReplayObserver = {}): TableGame {
  const { id, record, status, origin, seed, derived } = stored;
  // Other games may have begun as a record that never claimed to follow its seed.
  const random = counts(origin) && seed ? new SeededRandom(seed) : undefined;
  const balances: number[] = [];
  let [rows, agrees] = [0, true];
  const game = unlessDamaged(id, () =>
    replay(record, {
      beforeStep(step, table) {
        if (random && isRoll(step)) agrees &&= step.face === random.die(table.diceThrown);
        observer.beforeStep?.(step, table);
      },
      event(event, table) {
        if (isMoney(event) && event.amount !== 0) {
          const { seat, reason, amount, fee, tax, balance } = event;
          const row = [table.stepCount, table.turn, seat, reason, amount, fee, tax, balance].join(' ');
          agrees &&= row === derived.ledger[rows++];
          balances[seat] = balance;
        }
        observer.event?.(event, table);
      },
    }),
  );
  const [{ prompt }, scores] = [game, game.scores()];
  agrees &&=
    rows === derived.ledger.length &&
    (status === 'finished') === isOver(prompt) &&
    derived.winner === (isOver(prompt) ? prompt.winner : null) &&
    (!isOver(prompt) || derived.rounds === game.round) &&
    derived.accounts.every(
      ({ score, balance, counted }, seat) => counted && score === scores[seat] && balance === (balances[seat] ?? 0),
    );
  if (!agrees) throw new Refusal('gameAltered', { id });
  return game;
}

/** Reads a game and checks it by replaying it. Callers that replay it anyway use `readGame`. */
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
    return error.fault.code === 'gameDamaged' || error.fault.code === 'gameAltered';
  }
}
