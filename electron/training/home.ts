import type { FirstScreen, Home } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { lastPlayed, playedOfLate, unfinishedGames } from '../database/history.ts';
import { listProfiles } from '../database/profiles.ts';
import { currentProfile } from '../database/settings.ts';
import { everPlayed } from '../database/statistics.ts';
import { localDay } from './local-day.ts';
import { knownRatings } from './ratings.ts';
import { todayFor } from './today.ts';
import { todaysResults } from './todays-drills.ts';
import { nextHarbour } from './voyage.ts';

export function homeOf(db: Database, profileId: number): Home {
  return {
    unfinished: unfinishedGames(db, profileId),
    lastPlayed: lastPlayed(db, profileId),
    harbour: nextHarbour(db, profileId),
    played: [...new Set([...playedOfLate(db, profileId), ...everPlayed(db, profileId)])],
    ratings: knownRatings(db, profileId),
    today: todayFor(db, profileId),
    drills: todaysResults(db, profileId, localDay(Date.now())),
  };
}

export function firstScreenOf(db: Database): FirstScreen {
  const current = currentProfile(db);
  return { profiles: listProfiles(db), home: current && homeOf(db, current.id) };
}
