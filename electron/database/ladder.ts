import { OPPONENTS, type Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Ladder } from '../contract/training.ts';
import type { Database } from './database.ts';

/** From wins without the coach, at any size of table, under the standard rules or in the quick game. */
export function ladderOf(db: Database, profileId: number, game: GameId): Ladder {
  const rivals = db.all<{ computer: Opponent | null }>(
    `SELECT DISTINCT computer FROM results JOIN games ON games.id = results.game_id JOIN accounts USING (game_id)
     WHERE results.profile_id = ? AND results.game = ? AND outcome = 'won' AND NOT coached AND games.rules IN ('{}', ?)`,
    profileId,
    game,
    JSON.stringify(GAMES[game].quick ?? {}),
  );
  const isBeaten = (opponent: Opponent): boolean => rivals.some(({ computer }) => computer === opponent);
  // One up from the strongest that is beaten, and from the top, whoever was passed over.
  const next = OPPONENTS.at(OPPONENTS.findLastIndex(isBeaten) + 1) ?? OPPONENTS.findLast((each) => !isBeaten(each));
  return { beaten: OPPONENTS.filter(isBeaten), next };
}
