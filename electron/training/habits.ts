import { habitTrends } from '../../engine/coach/lesson.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Habits, RulesKey } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { loadFindings, recentGames } from '../database/reviews.ts';
import type { ReviewQueue } from './review-queue.ts';

const GAMES_FOR_HABITS = 20;

export async function habitsOf(
  db: Database,
  reviews: ReviewQueue,
  { profileId, game, rules }: { profileId: number; game: GameId; rules: RulesKey },
): Promise<Habits> {
  const recent = recentGames(db, profileId, game, rules, GAMES_FOR_HABITS);
  await reviews.requireMissing(recent);
  const losses = recent.flatMap((gameId) => {
    const findings = loadFindings(db, gameId, profileId);
    return findings && findings.accuracy !== null ? findings.habits : [];
  });
  return { habits: habitTrends(losses), games: losses.length };
}
