import { OPPONENTS } from '../../engine/opponents.ts';
import type { GameRecord } from '../../engine/record.ts';
import { storeRecord } from '../match/new-game.ts';
import type { Database } from '../storage/database.ts';

/** No seat belongs to a profile, whatever its name, so nobody's statistics change. */
export function importRecord(db: Database, record: GameRecord): number {
  const seats = record.players.map((name, seat) => ({
    name,
    profileId: null,
    computer: OPPONENTS.find((opponent) => opponent === record.computers?.[seat]) ?? null,
  }));
  return storeRecord(db, record, seats, 'imported');
}
