import { OPPONENTS } from '../../engine/opponents.ts';
import type { GameRecord } from '../../engine/record.ts';
import { storeRecord } from '../match/new-game.ts';
import type { Database } from '../storage/database.ts';
import type { StoredGame } from '../storage/load-game.ts';

/** No seat belongs to a profile, whatever its name, so nobody's statistics change. */
export function importRecord(db: Database, record: GameRecord): number {
  const seats = record.players.map((name, seat) => ({
    name,
    profileId: null,
    computer: OPPONENTS.find((opponent) => opponent === record.computers?.[seat]) ?? null,
  }));
  return storeRecord(db, record, seats, 'imported');
}

/** The seed of a game that is not over would give away the dice to come. */
export function recordText({ record, status }: StoredGame): string {
  return `${JSON.stringify({ ...record, seed: status === 'finished' ? record.seed : undefined })}\n`;
}
