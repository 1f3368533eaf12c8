import type { DailyTry } from '../contract/index.ts';
import type { Database } from './database.ts';
import { OUTCOME_SQL } from './totals.ts';

export interface ZonedDay {
  day: string;
  minutesEast: number;
}

export function markDaily(db: Database, profileId: number, gameId: number, { day, minutesEast }: ZonedDay): void {
  db.run('INSERT INTO dailies VALUES (?, ?, ?, ?)', profileId, day, minutesEast, gameId);
}

const TRIES = `SELECT day, dailies.profile_id AS profileId, games.id AS gameId, game, ${OUTCOME_SQL} AS outcome,
    iif(json_valid(rules), rules, '{}') AS rules, iif(status = 'finished', accuracy, NULL) AS accuracy
  FROM dailies JOIN games ON games.id = dailies.game_id JOIN accounts USING (game_id, profile_id)
    LEFT JOIN reviews USING (game_id, profile_id)`;

/** `period` is one day, as YYYY-MM-DD, or one month, as YYYY-MM. */
export function triesIn(db: Database, profileId: number, period: string): DailyTry[] {
  return db.all(
    `${TRIES} WHERE dailies.profile_id = :profileId AND day BETWEEN :period AND :period || '-31' ORDER BY day`,
    { profileId, period },
  );
}

export function finishedDays(db: Database, profileId: number): ZonedDay[] {
  return db.all(
    `SELECT day, minutes_east AS minutesEast FROM dailies JOIN games ON games.id = game_id
     WHERE profile_id = ? AND status = 'finished' ORDER BY day`,
    profileId,
  );
}

export function dailyOf(db: Database, gameId: number): { profileId: number; day: string } | undefined {
  return db.get('SELECT profile_id AS profileId, day FROM dailies WHERE game_id = ?', gameId);
}

export function finishedTries(db: Database, { day, game, rules }: DailyTry): DailyTry[] {
  return db.all(
    `${TRIES} WHERE day = ? AND game = ? AND rules = ? AND status = 'finished'
     ORDER BY outcome = 'won' DESC, accuracy DESC, games.id`,
    day,
    game,
    rules,
  );
}
