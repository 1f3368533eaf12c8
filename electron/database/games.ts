import { hash } from 'node:crypto';
import * as z from 'zod/mini';
import type { GameId } from '../../engine/core/codes.ts';
import { hashSeed } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES, revisionsOf } from '../../engine/games/index.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Chooser, LedgerRow, Orders, Seat } from '../contract/index.ts';
import { saveRevisionsAtEnd } from './challenges.ts';
import { computerColumn } from './computers.ts';
import { TERMS } from './counts-for.ts';
import type { Database } from './database.ts';
import { gameSummary } from './history.ts';
import { isDamaged, type StoredGame } from './load-game.ts';
import { settleMatch } from './matches.ts';
import { addRatedGame } from './ratings.ts';
import { countFaces, countResult, updateLatestBalances, type Throw } from './totals.ts';

export interface GameChanges {
  /** The game has this many steps in all, the new ones included. */
  stepCount: number;
  steps: { step: string; chooser: Chooser | null }[];
  ledger: (Omit<LedgerRow, 'round'> & { step: number; seat: number })[];
  throws: Throw[];
  turns: number;
  rounds: number;
  scores: number[];
  /** The result is set only if these steps ended the game. */
  result?: { winner: number | null; byGivingUp: boolean };
}

function identityOf({ profileId, computer }: Seat): string {
  if (profileId !== null) return `profile:${profileId}`;
  return computer ? `computer:${computer}` : 'guest';
}

/** Two imports of one game have the same fingerprint. The formula must agree with the SQL in migration 2. */
function fingerprintOf({ game, setup, houseRules, seed, players }: GameRecord, { steps }: GameChanges): string {
  const [setupText, rulesText] = [setup ?? null, houseRules ?? {}].map((part) => JSON.stringify(part));
  return hash('sha256', JSON.stringify([game, setupText, rulesText, seed, players, steps.map(({ step }) => step)]));
}

export function findImported(db: Database, record: GameRecord, changes: GameChanges): number | undefined {
  return db.get<{ id: number }>('SELECT id FROM games WHERE fingerprint = ?', fingerprintOf(record, changes))?.id;
}

export function insertGame(
  db: Database,
  {
    origin,
    seats,
    record,
    seed,
    copiedSteps,
  }: Pick<StoredGame, 'origin' | 'seats' | 'record' | 'seed' | 'copiedSteps'>,
  changes: GameChanges,
): number {
  return db.transaction(() => {
    const playedAt = record.date ? Date.parse(record.date) : Date.now();
    const id = db.insert(
      `INSERT INTO games
         (game, origin, status, seed, seed_hash, setup, rules, played_at, fingerprint, copied_steps, revisions)
       VALUES (?, ?, 'unfinished', ?, ?, ?, ?, ?, ?, ?, ?)`,
      record.game,
      origin,
      seed ?? null,
      record.seedSha256 ?? (record.seed === undefined ? null : hashSeed(record.seed)),
      JSON.stringify(record.setup ?? null),
      JSON.stringify(record.houseRules ?? {}),
      playedAt,
      TERMS[origin].playable ? null : fingerprintOf(record, changes),
      copiedSteps,
      JSON.stringify(revisionsOf(record.game)),
    );
    seats.forEach((occupant, seat) => {
      db.run(
        `INSERT INTO accounts (game_id, seat, name, gender, profile_id, computer, identity, played_out_from)
         VALUES (:id, :seat, :name, (SELECT gender FROM profiles WHERE id = :profileId), :profileId, :computer, :identity,
           :playedOutFrom)`,
        {
          name: occupant.name,
          profileId: occupant.profileId,
          computer: computerColumn(occupant),
          id,
          seat,
          identity: identityOf(occupant),
          playedOutFrom: record.playedOutFrom?.[seat] ?? null,
        },
      );
    });
    saveChanges(db, id, changes, playedAt);
    return id;
  });
}

/** A game that ends without a result is recorded as abandoned. */
function endGame(db: Database, id: number, result?: GameChanges['result']): void {
  const status = result ? 'finished' : 'abandoned';
  db.run('UPDATE games SET status = ?, winner = ? WHERE id = ?', status, result?.winner ?? null, id);
  db.run('INSERT INTO finishes (game_id) VALUES (?)', id);
  const { game, countsFor } = gameSummary(db, id);
  saveRevisionsAtEnd(db, id, revisionsOf(game));
  countResult(db, id, countsFor, result?.byGivingUp ?? false);
  countsFor.seats.forEach(({ rated }, seat) => rated && addRatedGame(db, id, seat));
  settleMatch(db, id);
}

function requireUnfinished(db: Database, id: number): void {
  if (!db.get(`SELECT 1 FROM games WHERE id = ? AND status = 'unfinished'`, id)) throw new Refusal('notPlayable');
}

/** Steps, ledger rows, balances and the result are written together or not at all. */
export function saveChanges(db: Database, id: number, changes: GameChanges, playedAt = Date.now()): void {
  const { stepCount, steps, ledger, turns, rounds, scores, result } = changes;
  db.transaction(() => {
    // Steps that follow some other step than the last saved one come from a table that missed a take-back.
    const sql = `SELECT 1 FROM games WHERE id = ? AND status = 'unfinished' AND step_count = ?`;
    if (!db.get(sql, id, stepCount - steps.length)) throw new Refusal('notPlayable');
    steps.forEach(({ step, chooser }, index) => {
      db.run('INSERT INTO steps VALUES (?, ?, ?, ?)', id, stepCount - steps.length + index + 1, step, chooser);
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
    db.run(
      'UPDATE games SET turns = :turns, rounds = :rounds, step_count = :stepCount, played_at = :playedAt WHERE id = :id',
      { turns, rounds, stepCount, playedAt, id },
    );
    updateLatestBalances(db, id);
    countFaces(db, id, changes.throws);
    if (result) endGame(db, id, result);
  });
}

/** Deletes the steps after those that `left` has, with all that followed from them, and counts a take-back. */
export function windBack(db: Database, id: number, left: GameChanges, lostThrows: Throw[]): void {
  const params = { id, last: left.stepCount };
  db.transaction(() => {
    db.run('DELETE FROM steps WHERE game_id = :id AND number > :last', params);
    db.run('DELETE FROM ledger WHERE game_id = :id AND step > :last', params);
    db.run(
      `UPDATE accounts SET helped_from = min(helped_from, :last),
         played_out_from = iif(played_out_from < :last, played_out_from, NULL),
         balance = coalesce((SELECT balance FROM ledger WHERE game_id = :id AND seat = accounts.seat
           ORDER BY step DESC, line DESC LIMIT 1), 0)
       WHERE game_id = :id`,
      params,
    );
    db.run('UPDATE games SET step_count = :last, take_backs = take_backs + 1 WHERE id = :id', params);
    countFaces(db, id, lostThrows, -1);
    saveChanges(db, id, left);
  });
}

export function saveUncovered(db: Database, id: number, isUncovered: boolean): void {
  db.run('UPDATE games SET uncovered = ? WHERE id = ?', Number(isUncovered), id);
}

export function markCopy(db: Database, id: number, sourceId: number | null): void {
  db.run('UPDATE games SET copied_from = ? WHERE id = ?', sourceId, id);
}

/** A game in the statistics is recorded as abandoned instead of deleted, so that a player cannot erase a loss. */
export function discardGame(db: Database, id: number): void {
  db.transaction(() => {
    const game = db.get<Pick<StoredGame, 'origin' | 'status'>>('SELECT origin, status FROM games WHERE id = ?', id);
    if (!game) return;
    const { statistics } = TERMS[game.origin];
    if (statistics && game.status === 'unfinished') endGame(db, id);
    // A damaged game is deleted too, because its result has been counted by now and it cannot be replayed.
    if (!statistics || isDamaged(db, id)) db.run('DELETE FROM games WHERE id = ?', id);
  });
}

/** Seeing the coming dice or cards costs the same as Undo: the game is abandoned, or becomes practice. */
export function revealFuture(db: Database, id: number): void {
  const { undo, statistics } = gameSummary(db, id).countsFor;
  if (undo === 'nothing') return;
  if (statistics) discardGame(db, id);
  else db.run(`UPDATE games SET origin = 'practice' WHERE id = ?`, id);
}

/** Loads each seat's standing orders. Orders that cannot be read are dropped, so the player is simply asked. */
export function loadOrders(db: Database, gameId: number): Orders[] {
  const rows = db.all<{ game: GameId; orders: string }>(
    `SELECT game, iif(json_valid(orders), orders, '{}') AS orders
     FROM accounts JOIN games ON games.id = game_id WHERE game_id = ? ORDER BY seat`,
    gameId,
  );
  return rows.map(
    ({ game, orders }) =>
      z.record(z.string(), GAMES[game].play?.orders?.schema ?? z.never()).safeParse(JSON.parse(orders)).data ?? {},
  );
}

export function saveOrders(db: Database, gameId: number, seat: number, orders: Orders): void {
  db.run('UPDATE accounts SET orders = ? WHERE game_id = ? AND seat = ?', JSON.stringify(orders), gameId, seat);
}

export function markPlayedOut(db: Database, gameId: number, seat: number, step: number): void {
  requireUnfinished(db, gameId);
  db.run('UPDATE accounts SET played_out_from = ? WHERE game_id = ? AND seat = ?', step, gameId, seat);
}
