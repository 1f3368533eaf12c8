import type { FirstScreen, Home } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { unfinishedGames } from '../database/history.ts';
import { listProfiles } from '../database/profiles.ts';
import { currentProfile } from '../database/settings.ts';
import { drillsDue } from './drill-session.ts';
import { localDay } from './local-day.ts';
import { todayFor } from './today.ts';

export function homeOf(db: Database, profileId: number): Home {
  return {
    unfinished: unfinishedGames(db, profileId),
    today: todayFor(db, profileId),
    drills: drillsDue(db, profileId, localDay(Date.now())),
  };
}

export function firstScreenOf(db: Database): FirstScreen {
  const current = currentProfile(db);
  return { profiles: listProfiles(db), home: current && homeOf(db, current.id) };
}
