// Statistics are updated as games are played, so that opening a profile never recounts them.
import type { GameId } from '../../engine/core/codes.ts';
import type { CountsFor, Outcome } from '../contract/index.ts';
import { sqlFor } from './counts-for.ts';
import type { Database } from './database.ts';

/** The query that uses this SQL must join `games` and `accounts`. */
export const OUTCOME_SQL = `CASE
  WHEN status <> 'finished' THEN status
  WHEN winner IS NULL THEN 'drawn'
  WHEN winner = accounts.seat THEN 'won'
  ELSE 'lost' END`;

/** A game's totals are keyed by its house rules, and by its number of seats unless that is two. */
const KIND_SQL = `(SELECT iif(count(*) = 2, games.rules, json_set(games.rules, '$.seats', count(*)))
  FROM accounts AS everyone WHERE everyone.game_id = games.id)`;

const COUNTED_SEATS = `games JOIN accounts ON game_id = games.id
  WHERE games.id = ? AND ${sqlFor('statistics')} AND profile_id IS NOT NULL`;

interface CountedSeat {
  profileId: number;
  gameId: number;
  game: GameId;
  rules: string;
  seat: number;
  outcome: Outcome;
  rounds: number;
  score: number;
  gain: number;
}

const OPEN_TOTALS = `INSERT INTO totals (profile_id, game, rules, latest_balance)
  SELECT profile_id, game, ${KIND_SQL}, balance FROM ${COUNTED_SEATS}`;

export function updateLatestBalances(db: Database, gameId: number): void {
  db.run(`${OPEN_TOTALS} ON CONFLICT DO UPDATE SET latest_balance = excluded.latest_balance`, gameId);
}

export interface Throw {
  seat: number;
  face: number;
}

/** A profile counts its own dice, and those of the computers that it played against. A `sign` of -1 takes them off. */
export function countFaces(db: Database, gameId: number, throws: Throw[], sign = 1): void {
  db.run(
    `INSERT INTO faces (profile_id, thrower, face, count)
     SELECT own.profile_id, iif(thrower.seat = own.seat, 'player', 'computer') AS who, value ->> 'face' AS face,
       ? * count(*)
     FROM (SELECT game_id, seat, profile_id FROM ${COUNTED_SEATS} AND ${sqlFor('secretSeed')}) AS own, json_each(?)
       JOIN accounts AS thrower ON thrower.game_id = own.game_id AND thrower.seat = value ->> 'seat'
     WHERE thrower.seat = own.seat OR thrower.computer IS NOT NULL GROUP BY own.profile_id, who, face
     ON CONFLICT DO UPDATE SET count = count + excluded.count`,
    sign,
    gameId,
    JSON.stringify(throws),
  );
}

function count(db: Database, seat: CountedSeat, setsRecords: boolean): void {
  const won = Number(seat.outcome === 'won');
  const params = { ...seat, won, setsRecords: setsRecords ? won : 0, now: Date.now() };
  db.run(
    `INSERT INTO results (profile_id, game_id, game, rules, outcome, ended_at)
     VALUES (:profileId, :gameId, :game, :rules, :outcome, :now)`,
    params,
  );
  db.run(
    `UPDATE totals SET
       played = played + 1,
       won = won + :won,
       abandoned = abandoned + (:outcome = 'abandoned'),
       streak = iif(:won, streak + 1, 0),
       best_streak = max(best_streak, iif(:won, streak + 1, 0)),
       fastest_win = iif(:setsRecords, min(coalesce(fastest_win, :rounds), :rounds), fastest_win),
       best_score = iif(:setsRecords, max(coalesce(best_score, :score), :score), best_score),
       gain = gain + :gain
     WHERE profile_id = :profileId AND game = :game AND rules = :rules`,
    params,
  );
  db.run(
    `INSERT INTO rivalries (profile_id, game, rules, opponent, name, played, won)
     SELECT :profileId, :game, :rules, identity, min(name), 1, :won FROM accounts
     WHERE game_id = :gameId AND seat <> :seat GROUP BY identity
     ON CONFLICT DO UPDATE SET played = played + 1, won = won + excluded.won, name = excluded.name`,
    params,
  );
}

/** Counts a game that has just ended, for each profile whose statistics it belongs to. Call it inside a transaction. */
export function countResult(db: Database, gameId: number, countsFor: CountsFor, byGivingUp: boolean): void {
  // The row of totals may be missing, if the game began before each number of seats had totals of its own.
  db.run(`${OPEN_TOTALS} ON CONFLICT DO NOTHING`, gameId);
  const seats = db.all<CountedSeat>(
    `SELECT profile_id AS profileId, games.id AS gameId, game, ${KIND_SQL} AS rules, seat, ${OUTCOME_SQL} AS outcome, rounds, score,
       balance - (SELECT total(amount) FROM ledger
         WHERE game_id = games.id AND step = 0 AND turn = 0 AND seat = accounts.seat) AS gain
     FROM ${COUNTED_SEATS}`,
    gameId,
  );
  // A win counts towards the fastest win and the best score only if the opponent did not give up.
  for (const seat of seats) count(db, seat, countsFor.records && !byGivingUp);
}
