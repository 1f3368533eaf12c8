import { habitTrends } from '../../engine/coach/lesson.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Improvement } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { loadFindings, recentGames } from '../database/reviews.ts';
import type { ReviewQueue } from './review-queue.ts';

const GAMES_FOR_HABITS = 20;

export async function improvementOf(
  db: Database,
  reviews: ReviewQueue,
  { profileId, game, quick }: { profileId: number; game: GameId; quick?: boolean },
): Promise<Improvement> {
  const recent = recentGames(db, profileId, game, JSON.stringify((quick && GAMES[game].quick) || {}));
  await reviews.catchUp(recent.map(({ gameId }) => gameId));
  if (!db.sqlite.open) throw new Refusal('dataClosed');
  const reviewed = recent.flatMap(({ gameId, endedAt }) => {
    const findings = loadFindings(db, gameId, profileId);
    return findings && findings.accuracy !== null
      ? { endedAt, accuracy: findings.accuracy, habits: findings.habits }
      : [];
  });
  const latest = reviewed.slice(-GAMES_FOR_HABITS);
  return {
    accuracies: reviewed.map(({ accuracy, endedAt }) => ({ accuracy, endedAt })),
    habits: habitTrends(latest.map(({ habits }) => habits)),
    games: latest.length,
  };
}
