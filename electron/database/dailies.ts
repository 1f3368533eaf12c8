import type { DailyTry } from '../contract/index.ts';
import type { Database } from './database.ts';
import { OUTCOME_SQL } from './totals.ts';

/** A local date, and the time zone that it was in. */
export interface ZonedDay {
  day: string;
  minutesEast: number;
}

export function markDaily(db: Database, profileId: number, gameId: number, { day, minutesEast }: ZonedDay): void {
  db.run('INSERT INTO dailies VALUES (?, ?, ?, ?)', profileId, day, minutesEast, gameId);
}

/** For one day or one month, as YYYY-MM-DD or YYYY-MM. */
export function triesIn(db: Database, profileId: number, period: string): DailyTry[] {
  return db.all(
    `SELECT day, games.id AS gameId, game, ${OUTCOME_SQL} AS outcome, accuracy
     FROM dailies JOIN games ON games.id = dailies.game_id JOIN accounts USING (game_id, profile_id)
       LEFT JOIN reviews USING (game_id, profile_id)
     WHERE dailies.profile_id = :profileId AND day BETWEEN :period AND :period || '-31' ORDER BY day`,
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
