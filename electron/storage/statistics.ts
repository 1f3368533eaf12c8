import type { PastResult, ProfileStatistics, Rivalry, Totals } from '../contract.ts';
import type { Database } from './database.ts';

const RECENT_RESULTS = 100;

const TOTALS = `SELECT profile_id AS profileId, game, played, won, abandoned, streak, best_streak AS bestStreak,
  fastest_win AS fastestWin, best_score AS bestScore, gain, latest_balance AS latestBalance FROM totals`;

export function allTotals(db: Database): Totals[] {
  return db.all(TOTALS);
}

export function profileStatistics(db: Database, profileId: number): ProfileStatistics {
  return db.all<Totals>(`${TOTALS} WHERE profile_id = ?`, profileId).map((totals) => ({
    ...totals,
    rivalries: db.all<Rivalry>(
      `SELECT opponent, coalesce(profiles.name, rivalries.name) AS name, played, won
       FROM rivalries LEFT JOIN profiles ON opponent = 'profile:' || profiles.id
       WHERE profile_id = :profileId AND game = :game ORDER BY played DESC, opponent`,
      totals,
    ),
    recent: db
      .all<PastResult>(
        `SELECT outcome, ended_at AS endedAt FROM results
         WHERE profile_id = :profileId AND game = :game ORDER BY id DESC LIMIT ${RECENT_RESULTS}`,
        totals,
      )
      .reverse(),
  }));
}
