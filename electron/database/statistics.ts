import { OPPONENTS, type Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { FaceCounts, Marks, ProfileStatistics, Rivalry, Totals, Wealth } from '../contract/index.ts';
import { sqlFor } from './counts-for.ts';
import type { Database } from './database.ts';

const TOTALS = `SELECT profile_id AS profileId, game, rules, played, won, abandoned, streak, best_streak AS bestStreak,
  fastest_win AS fastestWin, best_score AS bestScore, gain, latest_balance AS latestBalance FROM totals`;

/** The result is null until the profile has begun a game that counts. */
export function wealthIn(db: Database, profileId: number, game: GameId): Wealth | null {
  const kinds = db.all<Totals>(`${TOTALS} WHERE profile_id = ? AND game = ?`, profileId, game);
  if (kinds.length === 0) return null;
  // The games are searched only if the totals cannot say which kind of table was played last.
  const last =
    kinds.length > 1 &&
    db.get<{ balance: number }>(
      `SELECT balance FROM games CROSS JOIN accounts ON game_id = games.id
       WHERE game = ? AND profile_id = ? AND ${sqlFor('statistics')} ORDER BY played_at DESC, id DESC LIMIT 1`,
      game,
      profileId,
    );
  return {
    gain: kinds.reduce((sum, { gain }) => sum + gain, 0),
    latestBalance: last ? last.balance : kinds[0].latestBalance,
  };
}

export function profileStatistics(db: Database, profileId: number): ProfileStatistics {
  return db.all<Totals>(`${TOTALS} WHERE profile_id = ?`, profileId).map((totals) => ({
    ...totals,
    rivalries: db.all<Rivalry>(
      `SELECT opponent, coalesce(profiles.name, rivalries.name) AS name, played, won
       FROM rivalries LEFT JOIN profiles ON opponent = 'profile:' || profiles.id
       WHERE profile_id = :profileId AND game = :game AND rules = :rules ORDER BY played DESC, opponent`,
      totals,
    ),
  }));
}

/** Lists the games in the profile's statistics, the most played first. */
export function everPlayed(db: Database, profileId: number): GameId[] {
  const sql = 'SELECT game FROM totals WHERE profile_id = ? GROUP BY game ORDER BY sum(played) DESC';
  return db.all<{ game: GameId }>(sql, profileId).map(({ game }) => game);
}

export function faceCounts(db: Database, profileId: number): FaceCounts[] {
  return (['player', 'computer'] as const).flatMap((thrower) => {
    const rows = db.all<{ face: number; count: number }>(
      'SELECT face, count FROM faces WHERE profile_id = ? AND thrower = ?',
      profileId,
      thrower,
    );
    const counts = [1, 2, 3, 4, 5, 6].map((face) => rows.find((row) => row.face === face)?.count ?? 0);
    const throws = counts.reduce((sum, count) => sum + count);
    // The margin is two standard deviations of the number of times that a fair die shows one face.
    const margin = Math.round(2 * Math.sqrt((throws * 5) / 36));
    return throws > 0 ? [{ thrower, counts, expected: Math.round(throws / 6), margin }] : [];
  });
}

/** An opponent is beaten in a match only if every game of that match earned a mark. */
export function opponentsBeaten(db: Database, profileId: number, game: GameId): Marks {
  const rivals = db.all<{ computer: Opponent | null; inMatch: 0 | 1 }>(
    `SELECT DISTINCT computer, matches.status IS 'finished' AND NOT EXISTS (
         SELECT 1 FROM match_games JOIN results AS earlier USING (game_id)
         WHERE match_id = matches.id AND earlier.profile_id = :profileId AND NOT earlier.on_ladder) AS inMatch
     FROM results JOIN accounts USING (game_id) LEFT JOIN matches ON latest_game_id = results.game_id
     WHERE results.profile_id = :profileId AND game = :game AND outcome = 'won' AND on_ladder`,
    { profileId, game },
  );
  const among = (list: typeof rivals): Opponent[] =>
    OPPONENTS.filter((name) => list.some(({ computer }) => computer === name));
  return { beaten: among(rivals), beatenInMatch: among(rivals.filter(({ inMatch }) => inMatch)) };
}
