import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES, type GameId } from '../../engine/games.ts';
import type { PastAccuracy } from '../models/library.ts';
import type { Database } from '../storage/database.ts';
import { loadGame, type StoredGame } from '../storage/load-game.ts';
import { recentAccuracy, saveAccuracy } from '../storage/statistics.ts';
import type { RunJob } from './jobs.ts';

/** A damaged game has no accuracy, and does not hide the others'. */
async function loadSound(db: Database, ids: number[]): Promise<StoredGame[]> {
  const games: StoredGame[] = [];
  for (const id of ids) {
    try {
      games.push(loadGame(db, id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    await setImmediate();
  }
  return games;
}

/** A game is reviewed the first time that its accuracy is wanted. The figure is kept until the evaluator changes. */
export async function accuracyOverTime(
  db: Database,
  { profileId, game, quick }: { profileId: number; game: GameId; quick?: boolean },
  run: RunJob,
): Promise<PastAccuracy[]> {
  const houseRules = quick ? GAMES[game].quick : undefined;
  const rules = JSON.stringify(houseRules ?? {});
  const signature = await run('signature', { game, houseRules });
  const stale = recentAccuracy(db, profileId, game, rules).filter(({ evaluator }) => evaluator !== signature);
  const games = await loadSound(
    db,
    stale.map(({ gameId }) => gameId),
  );
  const accuracies =
    games.length > 0
      ? await run(
          'accuracies',
          games.map(({ record }) => record),
        )
      : [];
  db.transaction(() => {
    games.forEach(({ id, seats }, index) => {
      const seat = seats.findIndex((occupant) => occupant.profileId === profileId);
      saveAccuracy(db, profileId, id, signature, accuracies[index][seat]);
    });
  });
  return recentAccuracy(db, profileId, game, rules).flatMap(({ evaluator, accuracy, endedAt }) =>
    accuracy === null || evaluator !== signature ? [] : [{ accuracy, endedAt }],
  );
}
