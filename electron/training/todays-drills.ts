// Today's drills are chosen when they are first opened, so that they can have the slips of that day's earlier games.
import type { GameId } from '../../engine/core/codes.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { ChosenDrill } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { hasDrills } from '../database/drills.ts';
import { loadDrillsOfDay, saveDrillsOfDay } from '../database/drills-of-day.ts';
import { playedOfLate } from '../database/history.ts';
import type { Sliced } from '../database/slices.ts';
import { choosingDrills, loadingPosition } from './drill-session.ts';

const DRILLS_A_DAY = 5;
/** Practice at one game is longer, which leaves room for a habit's drills and as many look-alikes. */
const DRILLS_OF_ONE_GAME = 10;

const isAnswered = ({ isRight }: ChosenDrill): boolean => isRight !== undefined;

const gamesToDrill = (db: Database, profileId: number): GameId[] =>
  playedOfLate(db, profileId).filter((game) => GAMES[game].play);

/** Until the drills are chosen, each has a null. There are none for a profile that has not yet made a slip. */
export function todaysResults(db: Database, profileId: number, today: string): (boolean | null)[] {
  const drills = loadDrillsOfDay(db, profileId, today);
  if (drills?.length) return drills.map(({ isRight }) => isRight ?? null);
  return hasDrills(db, profileId) ? Array<null>(DRILLS_A_DAY).fill(null) : [];
}

/** Gives today's drills, answered or not. Once all are answered, it gives as many more, which are not kept. */
export function* openingTodaysDrills(db: Database, profileId: number, today: string): Sliced<ChosenDrill[]> {
  const request = { profileId, games: gamesToDrill(db, profileId), today, length: DRILLS_A_DAY };
  const stored = loadDrillsOfDay(db, profileId, today) ?? [];
  if (stored.length > 0 && stored.every(isAnswered)) return yield* choosingDrills(db, { ...request, without: stored });

  // A drill can lose its position during the day, when a newer coach reviews its game. Another then takes its place.
  const drills: ChosenDrill[] = [];
  for (const drill of stored)
    if (isAnswered(drill) || (yield* loadingPosition(db, { profileId, game: drill.game }, drill.drillKey)))
      drills.push(drill);
  const length = DRILLS_A_DAY - drills.length;
  if (length === 0) return drills;
  drills.push(...(yield* choosingDrills(db, { ...request, length, isFilled: true, without: drills })));
  saveDrillsOfDay(db, profileId, today, drills);
  return drills;
}

export function choosingPractice(
  db: Database,
  { profileId, game }: { profileId: number; game: GameId },
  today: string,
  habit?: string,
): Sliced<ChosenDrill[]> {
  return choosingDrills(db, { profileId, games: [game], today, length: DRILLS_OF_ONE_GAME, habit });
}

/** Notes the first answer to one of today's drills, wherever it was asked. */
export function noteAnswer(db: Database, profileId: number, today: string, answered: ChosenDrill): void {
  const drills = loadDrillsOfDay(db, profileId, today);
  const place =
    drills?.findIndex(({ game, drillKey }) => game === answered.game && drillKey === answered.drillKey) ?? -1;
  if (drills && place >= 0 && !isAnswered(drills[place]))
    saveDrillsOfDay(db, profileId, today, drills.with(place, answered));
}
