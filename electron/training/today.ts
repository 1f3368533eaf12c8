// Today's game follows from the date alone, so it is the same for everyone.
import { SeededRandom, hashSeed, shuffled } from '../../engine/core/random.ts';
import { DAILY_GAMES, GAMES } from '../../engine/games/index.ts';
import type { Challenge } from '../../engine/records/challenge.ts';
import type { Calendar, Today } from '../contract/training.ts';
import { finishedDays, markDaily, triesIn, type ZonedDay } from '../database/dailies.ts';
import type { Database } from '../database/database.ts';
import { startChallenge, type Names } from '../play/challenge.ts';
import { dayNumber, localDay } from './local-day.ts';
import { streakOf } from './streak.ts';

const OPPONENT = 'heron';

const zonedDay = (time: number): ZonedDay => ({
  day: localDay(time),
  minutesEast: -new Date(time).getTimezoneOffset(),
});

export function gameOfDay(day: string): Challenge {
  const game = DAILY_GAMES.at(dayNumber(day) % DAILY_GAMES.length) ?? DAILY_GAMES[0];
  const seed = hashSeed(`today/${day}`).slice(0, 32);
  const seats = shuffled(['player', OPPONENT] as const, new SeededRandom(seed).draws('seating'));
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

/**
 * Plays the game of the day that is on screen. The first try goes on the calendar, and is taken up again until it
 * ends. Any later one is practice. Null if the day has passed without a try.
 */
export function playDay(db: Database, profileId: number, day: string, names: Names, now = Date.now()): number | null {
  const today = zonedDay(now);
  const tried = triesIn(db, profileId, day).at(0);
  if (tried?.outcome === 'unfinished') return tried.gameId;
  if (!tried && day !== today.day) return null;
  return db.transaction(() => {
    const gameId = startChallenge(db, gameOfDay(day), profileId, names);
    if (!tried) markDaily(db, profileId, gameId, today);
    return gameId;
  });
}

export function calendarOf(db: Database, profileId: number, month: string, now = Date.now()): Calendar {
  const today = zonedDay(now);
  const streak = streakOf(finishedDays(db, profileId), today);
  return { today: today.day, tries: triesIn(db, profileId, month), streak };
}
