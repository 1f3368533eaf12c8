import { todayFor } from './daily/today.ts';
import { drillsDue } from './drills/sitting.ts';
import { localDay } from './local-day.ts';
import type { FirstScreen, Home } from './models/home.ts';
import type { Database } from './storage/database.ts';
import { unfinishedGames } from './storage/history.ts';
import { listProfiles } from './storage/profiles.ts';

export function homeOf(db: Database, profileId: number): Home {
  return {
    unfinished: unfinishedGames(db, profileId),
    today: todayFor(db, profileId),
    drills: drillsDue(db, profileId, localDay(Date.now())),
  };
}

export function firstScreenOf(db: Database, profileId: number | null): FirstScreen {
  const profiles = listProfiles(db);
  const current = profiles.find(({ id }) => id === profileId) ?? profiles.at(0);
  return { profiles, home: current && homeOf(db, current.id) };
}
