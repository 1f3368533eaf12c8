import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../engine/core/refusal.ts';
import type { GameId } from '../../engine/games.ts';
import type { PastAccuracy } from '../models/library.ts';
import type { Database } from '../storage/database.ts';
import { loadGame, type StoredGame } from '../storage/load-game.ts';
import { recentAccuracy, saveAccuracy } from '../storage/statistics.ts';
import { reviewInWorker } from './reviewer.ts';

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

/** A game is reviewed the first time that its accuracy is wanted, and the figure is then kept. */
export async function accuracyOverTime(db: Database, profileId: number, game: GameId): Promise<PastAccuracy[]> {
  const unreviewed = recentAccuracy(db, profileId, game).filter(({ reviewed }) => !reviewed);
  const games = await loadSound(
    db,
    unreviewed.map(({ gameId }) => gameId),
  );
  const reviews = await reviewInWorker(games.map(({ record }) => record));
  db.transaction(() => {
    games.forEach(({ id, seats }, index) => {
      const review = reviews[index];
      const seat = seats.findIndex((occupant) => occupant.profileId === profileId);
      saveAccuracy(db, profileId, id, review.kind === 'board' ? review.players[seat].accuracy : null);
    });
  });
  return recentAccuracy(db, profileId, game).flatMap(({ accuracy, endedAt }) =>
    accuracy === null ? [] : [{ accuracy, endedAt }],
  );
}
