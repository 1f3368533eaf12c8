import type { Opponent } from '../../engine/core/bot.ts';
import { fitsCode, writeChallenge, type Challenge } from '../../engine/records/challenge.ts';
import type { Seat } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { readGame } from '../database/load-game.ts';
import { deal, profileSeat, withNamesApart } from './new-game.ts';

/** In the player's language. */
export type Names = (occupant: Opponent | 'guest') => string;

/** The friend gets the sender's seat. Null until the game is finished, and for one whose seed the app did not make. */
export function challengeCode(db: Database, gameId: number, senderId?: number): string | null {
  const { record, status, seats } = readGame(db, gameId);
  const { game, houseRules, seed } = record;
  if (status !== 'finished' || !seed || !fitsCode(seed)) return null;
  const sender = seats.find(({ profileId }) => profileId === senderId) ?? seats.find(({ computer }) => !computer);
  const occupants = seats.map((seat) => (seat === sender ? 'player' : (seat.computer ?? 'guest')));
  return writeChallenge({ game, houseRules, seats: occupants, seed });
}

/** As practice, since whoever knows the seed can know the dice. */
export function startChallenge(db: Database, challenge: Challenge, profileId: number, names: Names): number {
  const seats = challenge.seats.map((occupant): Seat => {
    if (occupant === 'player') return profileSeat(db, profileId);
    return { name: names(occupant), profileId: null, computer: occupant === 'guest' ? null : occupant };
  });
  return deal(db, challenge, withNamesApart(seats), challenge.seed, 'practice');
}
