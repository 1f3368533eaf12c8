// Today's game follows from the date alone, so it is the same for everyone.
import type { Opponent } from '../../engine/core/bot.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { SeededRandom, hashSeed, shuffled } from '../../engine/core/random.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { DAILY_GAMES, GAMES } from '../../engine/games/index.ts';
import type { Challenge } from '../../engine/records/challenge.ts';
import type { Calendar, DailyResult, DailyTry, Streak, Today } from '../contract/index.ts';
import { dailyOf, finishedDays, finishedTries, markDaily, triesIn, type ZonedDay } from '../database/dailies.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { dealChallenge, type Names } from './challenge.ts';
import { dayNumber, localDay } from './local-day.ts';
import type { ReviewQueue } from './review-queue.ts';

const HALF_THE_WORLD_MINUTES = 12 * 60;

/** Crossing the date line westward skips a date, which must not break a streak. */
function follows(earlier: ZonedDay, later: ZonedDay): boolean {
  const lostDay = later.minutesEast - earlier.minutesEast >= HALF_THE_WORLD_MINUTES;
  return dayNumber(later.day) - dayNumber(earlier.day) <= (lostDay ? 2 : 1);
}

/** A streak is never stored but is worked out from the days played, so correcting a wrong clock brings it back. */
export function streakOf(days: ZonedDay[], today: ZonedDay): Streak {
  const runs: ZonedDay[][] = [];
  days.forEach((day, index) => {
    if (index > 0 && follows(days[index - 1], day)) runs[runs.length - 1].push(day);
    else runs.push([day]);
  });
  const current = runs.findLast(
    (run) => dayNumber(run[0].day) <= dayNumber(today.day) + 1 && follows(run[run.length - 1], today),
  );
  return { days: current?.length ?? 0, longest: runs.reduce((most, run) => Math.max(most, run.length), 0) };
}

const OPPONENT: Opponent = 'heron';

const zonedDay = (time: number): ZonedDay => ({
  day: localDay(time),
  minutesEast: -new Date(time).getTimezoneOffset(),
});

/** A day that was already tried keeps its game and rules, even if an earlier release chose others than this one. */
export function gameOfDay(day: string, tried?: DailyTry): Challenge {
  const game = tried?.game ?? DAILY_GAMES.at(dayNumber(day) % DAILY_GAMES.length) ?? DAILY_GAMES[0];
  const houseRules = tried ? (JSON.parse(tried.rules) as HouseRules) : variantOf(GAMES[game])?.rules;
  const seed = hashSeed(`today/${day}`).slice(0, 32);
  const seats = shuffled(['player' as const, OPPONENT], new SeededRandom(seed).draws('seating'));
  return { game, houseRules, seats, seed };
}

export function todayFor(db: Database, profileId: number, now = Date.now()): Today {
  const today = zonedDay(now);
  const tried = triesIn(db, profileId, today.day).at(0);
  const { game, houseRules = {} } = gameOfDay(today.day, tried);
  const streak = streakOf(finishedDays(db, profileId), today);
  return { day: today.day, game, houseRules, opponent: OPPONENT, tried, streak };
}

// Gives the id of the game to play for `day`. The first try goes on the calendar, and is resumed until it ends. Any
// later try is practice. The result is null if the day has passed without a try.
export function playDay(db: Database, profileId: number, day: string, names: Names, now = Date.now()): number | null {
  const today = zonedDay(now);
  const tried = triesIn(db, profileId, day).at(0);
  if (tried?.outcome === 'unfinished') return tried.gameId;
  if (!tried && day !== today.day) return null;
  return db.transaction(() => {
    const gameId = dealChallenge(db, gameOfDay(day, tried), profileId, names, tried ? 'practice' : 'daily');
    if (!tried) markDaily(db, profileId, gameId, today);
    return gameId;
  });
}

export function calendarOf(db: Database, profileId: number, month: string, now = Date.now()): Calendar {
  return { today: localDay(now), tries: triesIn(db, profileId, month) };
}

export async function dailyResult(db: Database, reviews: ReviewQueue, gameId: number): Promise<DailyResult | null> {
  const daily = dailyOf(db, gameId);
  const game = daily && loadGame(db, gameId);
  if (!daily || game?.status !== 'finished') return null;
  const own = (): DailyTry => triesIn(db, daily.profileId, daily.day)[0];
  const tries = (): DailyTry[] => finishedTries(db, own());
  const everyGame = tries().map((tried) => tried.gameId);
  await reviews.require(everyGame);
  const untilThen = finishedDays(db, daily.profileId).filter(({ day }) => day <= daily.day);
  const streak = streakOf(untilThen, untilThen[untilThen.length - 1]);
  const result = { ...own(), opponent: OPPONENT, streak, players: tries() };
  const seat = game.seats.findIndex(({ computer }) => !computer);
  const { slips } = await reviews.reviewSeat(game, seat);
  const { seats } = gameSummary(db, gameId);
  return { ...result, scores: [seats[seat].score, seats[1 - seat].score], slips };
}
