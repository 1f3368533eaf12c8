import type { ZodMiniType } from 'zod/mini';
import type { Profile } from '../contract/index.ts';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../contract/settings.ts';
import type { Database } from './database.ts';
import { listProfiles } from './profiles.ts';
import { readValue, writeValue } from './stored-values.ts';

export function readSettings(db: Database): Settings {
  const entries = Object.entries<ZodMiniType>(settingsSchema.shape).map(([name, schema]) => [
    name,
    readValue(db, name, schema) ?? DEFAULT_SETTINGS[name as keyof Settings],
  ]);
  return Object.fromEntries(entries) as Settings;
}

export function changeSettings(db: Database, changes: Partial<Settings>): void {
  db.sqlite.transaction(() => {
    for (const [name, value] of Object.entries(changes)) writeValue(db, name, value ?? null);
  })();
}

/** Gives the profile chosen in the settings, or the first profile if the chosen one has been deleted. */
export function currentProfile(db: Database): Profile | undefined {
  const [profiles, { profileId }] = [listProfiles(db), readSettings(db)];
  return profiles.find(({ id }) => id === profileId) ?? profiles.at(0);
}
