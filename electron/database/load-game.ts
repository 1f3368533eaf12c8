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
import { writeComputer } from '../../engine/records/computers.ts';
import { checkSeatCount } from '../../engine/records/read-record.ts';
import { ifAnyPlayedOut, RECORD_FORMAT, RECORD_VERSION, type GameRecord } from '../../engine/records/record.ts';
import type { Chooser, Origin, Seat, Status } from '../contract/index.ts';
import { withComputer, type Stored } from './computers.ts';
import { TERMS } from './counts-for.ts';
import type { Database } from './database.ts';
import { allPages, atOnce, ITEMS_BETWEEN_PAUSES, replaying, type Sliced } from './slices.ts';
import { OUTCOME_SQL } from './totals.ts';

export interface StoredGame {
  id: number;
  origin: Origin;
  status: Status;
  seats: Seat[];
  record: GameRecord;
  /** Each step has a chooser. It is null for a die or a flip, and for a choice saved before choosers were recorded. */
  choosers: (Chooser | null)[];
  /** This seed gives the game's coming dice. `record` has it too, unless the earlier dice did not come from it. */
  seed?: string;
  /** This many of the game's first steps were copied from another game. */
  copiedSteps: number;
  /** Each person's hand is shown as their turn comes, with no cover before it. */
  isUncovered: boolean;
  harbour: string | null;
  /** `helpedFrom` has, for each seat, the number of steps played when the coach first helped it. */
  helpedFrom: (number | null)[];
  /** These stored values follow from the steps, so a replay can check them. */
  derived: Derived;
}

interface Derived {
  winner: number | null;
  rounds: number;
  /** `counted` is false if a profile's statistics have another outcome for the game. */
  accounts: { score: number; balance: number; counted: 0 | 1 }[];
  /** Each ledger row is its fields joined by spaces, so that it can be compared as one string. */
  ledger: { row: string }[];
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
  uncovered: 0 | 1;
  harbour: string | null;
  winner: number | null;
  rounds: number;
}

type Account = Seat & { helpedFrom: number | null; playedOutFrom: number | null };

function toRecord(row: GameRow, seats: Account[], steps: string[]): GameRecord {
  const houseRules = readHouseRules(GAMES[row.game].houseRules, JSON.parse(row.rules));
  checkSeatCount(row.game, seats.length, houseRules);
  if (steps.length !== row.stepCount) throw new Error('Steps are missing');
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: row.game,
    players: seats.map((seat) => seat.name),
    computers: seats.map(writeComputer),
    playedOutFrom: ifAnyPlayedOut(seats.map((seat) => seat.playedOutFrom)),
    date: new Date(row.playedAt).toISOString(),
    seed: (row.seedHash && row.seed) ?? undefined,
    seedSha256: row.seedHash ?? undefined,
    setup: GAMES[row.game].readSetup(JSON.parse(row.setup) ?? {}),
    houseRules,
    steps,
  };
}

const damageIn = (id: number, error: unknown): Refusal => new Refusal('gameDamaged', { id, detail: String(error) });

function* readingDerived(db: Database, id: number, { winner, rounds }: GameRow): Sliced<Derived> {
  const accounts = db.all<Derived['accounts'][number]>(
    `SELECT score, balance, outcome IS NULL OR outcome = ${OUTCOME_SQL} AS counted
     FROM games JOIN accounts ON accounts.game_id = games.id
       LEFT JOIN results INDEXED BY results_of_game USING (game_id, profile_id)
     WHERE games.id = ? ORDER BY seat`,
    id,
  );
  const ledger = yield* allPages<{ step: number; line: number; row: string }>((last) =>
    db.all(
      `SELECT step, line, concat_ws(' ', step, turn, seat, reason, amount, fee, tax, balance) AS row FROM ledger
       WHERE game_id = ? AND (step, line) > (?, ?) ORDER BY step, line LIMIT ${ITEMS_BETWEEN_PAUSES}`,
      id,
      last?.step ?? -Infinity,
      last?.line ?? 0,
    ),
  );
  return { winner, rounds, accounts, ledger };
}

/** The game's steps are not known to be legal until `replayingStored` has been through them. */
export function* readingGame(db: Database, id: number): Sliced<StoredGame> {
  const row = db.get<GameRow>(
    `SELECT game, origin, status, seed, seed_hash AS seedHash, setup, rules, step_count AS stepCount,
       played_at AS playedAt, copied_steps AS copiedSteps, uncovered, winner, rounds,
       (SELECT harbour FROM harbour_games WHERE game_id = games.id) AS harbour FROM games WHERE id = ?`,
    id,
  );
  if (!row) throw new Refusal('noGame');
  const accounts = db.all<Stored<Account>>(
    `SELECT name, profile_id AS profileId, computer, helped_from AS helpedFrom, played_out_from AS playedOutFrom
     FROM accounts WHERE game_id = ? ORDER BY seat`,
    id,
  );
  const seats = accounts.map(({ name, profileId, computer }) => withComputer({ name, profileId, computer }));
  const steps = yield* allPages<{ number: number; step: string; chooser: Chooser | null }>((last) =>
    db.all(
      `SELECT number, step, chooser FROM steps WHERE game_id = ? AND number > ?
       ORDER BY number LIMIT ${ITEMS_BETWEEN_PAUSES}`,
      id,
      last?.number ?? -Infinity,
    ),
  );
  const derived = yield* readingDerived(db, id, row);
  const written = steps.map(({ step }) => step);
  try {
    return {
      id,
      origin: row.origin,
      status: row.status,
      seats,
      seed: row.seed ?? undefined,
      record: toRecord(row, accounts.map(withComputer), written),
      choosers: steps.map(({ chooser }) => chooser),
      copiedSteps: row.copiedSteps,
      isUncovered: row.uncovered === 1,
      harbour: row.harbour,
      helpedFrom: accounts.map(({ helpedFrom }) => helpedFrom),
      derived,
    };
  } catch (error) {
    throw damageIn(id, error);
  }
}

/** Refuses a stored game if a step is illegal, or if its result, ledger or dice differ from the replay's. */
export function* replayingStored(stored: StoredGame, observer: ReplayObserver = {}): Sliced<TableGame> {
  const { id, record, status, origin, seed, copiedSteps, derived } = stored;
  // The dice are checked against the seed only if this app threw them all, since a copy or an import may have no seed.
  const random = TERMS[origin].firstTry && seed ? new SeededRandom(seed) : undefined;
  const balances: number[] = [];
  let [rows, agrees] = [0, true];
  const checker: ReplayObserver = {
    beforeStep(step, table) {
      if (random && isRoll(step) && table.stepCount >= copiedSteps)
        agrees &&= step.face === random.die(table.diceThrown);
      observer.beforeStep?.(step, table);
    },
    event(event, table) {
      if (isMoney(event) && event.amount !== 0) {
        const { seat, reason, amount, fee, tax, balance } = event;
        const row = [table.stepCount, table.turn, seat, reason, amount, fee, tax, balance].join(' ');
        agrees &&= row === derived.ledger.at(rows++)?.row;
        balances[seat] = balance;
      }
      observer.event?.(event, table);
    },
  };
  let game: TableGame;
  try {
    game = yield* replaying(record, checker);
  } catch (error) {
    throw damageIn(id, error);
  }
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

/** Reads a game and checks it by replaying it. A caller that replays the game anyway should use `readingGame`. */
export function* loadingGame(db: Database, id: number): Sliced<StoredGame> {
  const stored = yield* readingGame(db, id);
  yield* replayingStored(stored);
  return stored;
}

export const loadGame = (db: Database, id: number): StoredGame => atOnce(loadingGame(db, id));

export function isDamaged(db: Database, id: number): boolean {
  try {
    loadGame(db, id);
    return false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.fault.code === 'gameDamaged' || error.fault.code === 'gameAltered';
  }
}
