// Today's game follows from the date alone, so it is the same for everyone.
import type { Challenge } from '../../engine/core/challenge.ts';
import { Chance, hashSeed, shuffled } from '../../engine/core/chance.ts';
import { GAME_IDS, GAMES } from '../../engine/games.ts';
import { localDay } from '../local-day.ts';
import { takeUp, type Names } from '../match/challenge.ts';
import type { Calendar, Today } from '../models/learning.ts';
import { finishedDays, markDaily, triesIn, type ZonedDay } from '../storage/dailies.ts';
import type { Database } from '../storage/database.ts';
import { dayNumber, streakOf } from './streak.ts';

const ROTATION = GAME_IDS.filter((game) => GAMES[game].play);
const OPPONENT = 'heron';

const zonedDay = (time: number): ZonedDay => ({
  day: localDay(time),
  minutesEast: -new Date(time).getTimezoneOffset(),
});

export function gameOfDay(day: string): Challenge {
  const game = ROTATION.at(dayNumber(day) % ROTATION.length) ?? ROTATION[0];
  const seed = hashSeed(`today/${day}`).slice(0, 32);
  const seats = shuffled(['player', OPPONENT] as const, new Chance(seed).draws('seating'));
  return { game, houseRules: GAMES[game].quick, seats, seed };
}

export function todayFor(db: Database, profileId: number, now = Date.now()): Today {
  const today = zonedDay(now);
  const { game, houseRules = {} } = gameOfDay(today.day);
  const streak = streakOf(finishedDays(db, profileId), today);
  return {
    day: today.day,
    game,
    houseRules,
    opponent: OPPONENT,
    tried: triesIn(db, profileId, today.day).at(0),
    streak,
  };
}

/** The first try goes on the calendar, and is taken up again until it ends. Any later one is practice. */
export function playToday(db: Database, profileId: number, names: Names, now = Date.now()): number {
  const today = zonedDay(now);
  const tried = triesIn(db, profileId, today.day).at(0);
  if (tried?.outcome === 'unfinished') return tried.gameId;
  return db.transaction(() => {
    const gameId = takeUp(db, gameOfDay(today.day), profileId, names);
    if (!tried) markDaily(db, profileId, gameId, today);
    return gameId;
  });
}

export function calendarOf(db: Database, profileId: number, month: string, now = Date.now()): Calendar {
  const today = zonedDay(now);
  const streak = streakOf(finishedDays(db, profileId), today);
  return { today: today.day, tries: triesIn(db, profileId, month), streak };
}
