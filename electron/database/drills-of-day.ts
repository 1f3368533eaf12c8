// A day's drills are kept among the settings, because choosing them is no change of data that needs a backup.
import * as z from 'zod/mini';
import { GAME_IDS } from '../../engine/games/index.ts';
import type { ChosenDrill } from '../contract/index.ts';
import type { Database } from './database.ts';
import { readValue, writeValue } from './stored-values.ts';

const drillsOfDay = z.object({
  day: z.string(),
  drills: z.array(z.object({ game: z.enum(GAME_IDS), drillKey: z.string(), isRight: z.optional(z.boolean()) })),
});

const nameFor = (profileId: number): string => `drillsOfDay ${profileId}`;

/** Only the latest day's drills are kept, so the result is undefined for any other day. */
export function loadDrillsOfDay(db: Database, profileId: number, day: string): ChosenDrill[] | undefined {
  const stored = readValue(db, nameFor(profileId), drillsOfDay);
  return stored?.day === day ? stored.drills : undefined;
}

export function saveDrillsOfDay(db: Database, profileId: number, day: string, drills: ChosenDrill[]): void {
  writeValue(db, nameFor(profileId), { day, drills });
}

export function forgetDrillsOfDay(db: Database, profileId: number): void {
  db.run('DELETE FROM settings WHERE name = ?', nameFor(profileId));
}
