import { hashSeed } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Origin } from '../contract/index.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { loadOrders, saveOrders, saveUncovered } from '../database/games.ts';
import { loadGame, type StoredGame } from '../database/load-game.ts';
import { addToMatch, matchOf, startMatch } from '../database/matches.ts';
import { deal, originAt, profileSeat, withNamesApart } from './new-game.ts';
import { freshSeed } from './seed.ts';

// Deals a game with the same players, rules, cover and standing orders. Moving first is an advantage, so everyone moves
// up a seat. The coach's switches start off, because no set-up screen shows them to the players.
function dealAgain(db: Database, earlier: StoredGame, seed: string, origin: Origin): number {
  const rotated = <T>([first, ...others]: T[]): T[] => [...others, first];
  const players = earlier.seats.map((seat) => (seat.profileId ? profileSeat(db, seat.profileId) : seat));
  const id = deal(db, earlier.record, rotated(withNamesApart(players)), seed, origin);
  rotated(loadOrders(db, earlier.id)).forEach((orders, seat) => saveOrders(db, id, seat, orders));
  saveUncovered(db, id, earlier.isUncovered);
  return id;
}

// A rematch counts in the statistics even after practice, and a rated game's is rated. After a match, it starts one of the
// same length. An Otter that follows the players takes `ownRating` here, but keeps one rating all through a match.
export function createRematch(db: Database, gameId: number, ownRating?: number): number {
  return db.transaction(() => {
    const earlier = loadGame(db, gameId);
    const seats = earlier.seats.map((seat) => (seat.follows && ownRating ? { ...seat, strength: ownRating } : seat));
    const origin = originAt(earlier.record.game, earlier.seats, !TERMS[earlier.origin].rating);
    const id = dealAgain(db, { ...earlier, seats }, freshSeed(), origin);
    const match = matchOf(db, gameId);
    if (match) startMatch(db, id, match.winsNeeded);
    return id;
  });
}

/** `gameId` may be any game of the match. The latest game is resumed, or if it has ended, the next is dealt. */
export function nextInMatch(db: Database, gameId: number): number {
  const match = matchOf(db, gameId);
  if (match?.status !== 'unfinished') throw new Refusal('notPlayable');
  const latest = loadGame(db, match.games[match.games.length - 1].id);
  if (latest.status === 'unfinished') return latest.id;
  // The next seed is derived from a chosen one, so that friends with the same seed get the same games all match.
  const seed = TERMS[latest.origin].secretSeed ? freshSeed() : hashSeed(`${latest.seed}/next`);
  return db.transaction(() => {
    const id = dealAgain(db, latest, seed, latest.origin);
    addToMatch(db, latest.id, id);
    return id;
  });
}
