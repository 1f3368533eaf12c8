import type { Opponent } from '../../engine/core/bot.ts';
import { fitsCode, writeChallenge, type Challenge, type Score } from '../../engine/records/challenge.ts';
import type { Seat } from '../contract/index.ts';
import { loadScoreToBeat, saveScoreToBeat } from '../database/challenges.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { readGame, replayStored, type StoredGame } from '../database/load-game.ts';
import { deal, profileSeat, withNamesApart } from '../play/new-game.ts';
import type { ReviewQueue } from './review-queue.ts';

/** In the player's language. */
export type Names = (occupant: Opponent | 'guest') => string;

async function scoreIn(db: Database, reviews: ReviewQueue, game: StoredGame, seat: number): Promise<Score> {
  const { winner, coached } = gameSummary(db, game.id);
  const end = replayStored(game);
  const { accuracy } = await reviews.reviewSeat(game, seat);
  return {
    outcome: winner === null ? 'drawn' : winner === seat ? 'won' : 'lost',
    score: (end.worth?.() ?? end.scores())[seat],
    accuracy: accuracy === null ? null : Math.round(100 * accuracy) / 100,
    aided: coached || game.copiedSteps > 0,
  };
}

/** The friend gets the sender's seat. Null until the game is finished, and for one whose seed the app did not make. */
export async function challengeCode(
  db: Database,
  reviews: ReviewQueue,
  gameId: number,
  senderId?: number,
): Promise<string | null> {
  const stored = readGame(db, gameId);
  const { record, status, seats } = stored;
  const { game, houseRules, seed } = record;
  if (status !== 'finished' || !seed || !fitsCode(seed)) return null;
  const sender = seats.find(({ profileId }) => profileId === senderId) ?? seats.find(({ computer }) => !computer);
  const occupants = seats.map((seat) => (seat === sender ? 'player' : (seat.computer ?? 'guest')));
  const score = sender && (await scoreIn(db, reviews, stored, seats.indexOf(sender)));
  return writeChallenge({ game, houseRules, seats: occupants, seed, score });
}

/** As practice, since whoever knows the seed can know the dice. */
export function startChallenge(db: Database, challenge: Challenge, profileId: number, names: Names): number {
  const seats = challenge.seats.map((occupant): Seat => {
    if (occupant === 'player') return profileSeat(db, profileId);
    return { name: names(occupant), profileId: null, computer: occupant === 'guest' ? null : occupant };
  });
  return db.transaction(() => {
    const id = deal(db, challenge, withNamesApart(seats), challenge.seed, 'practice');
    const seat = challenge.seats.indexOf('player');
    if (challenge.score && seat >= 0) saveScoreToBeat(db, id, { ...challenge.score, seat });
    return id;
  });
}

export async function challengeResult(db: Database, reviews: ReviewQueue, gameId: number): Promise<Score | null> {
  const sender = loadScoreToBeat(db, gameId);
  const game = sender && readGame(db, gameId);
  return sender && game?.status === 'finished' ? scoreIn(db, reviews, game, sender.seat) : null;
}
