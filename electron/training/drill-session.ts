import { mixInLookAlikes } from '../../engine/coach/drills.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Starter } from '../../engine/core/evaluator.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { starterRecord } from '../../engine/records/review.ts';
import type { DrillsDue } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { listDrills, loadPosition, type DrillSet, type StoredDrill } from '../database/drills.ts';
import { replaying, type Sliced } from '../database/slices.ts';
import { dayNumber } from './local-day.ts';

const SESSION_LENGTH = 10;
/** A session has at most this many drills of the habit that was asked for, which leaves room for other drills. */
const OF_ONE_HABIT = 5;

const keyOf = ({ seed, step }: Starter): string => `starter ${seed} ${step}`;

/** Starters are the drills that come with the app. They are keyed as the database stores them once answered. */
export function startersOf(game: GameId): Map<string, Starter> {
  const { starters = [], lookAlikes = [] } = GAMES[game].play?.drills ?? {};
  return new Map([...starters, ...lookAlikes].map((starter) => [keyOf(starter), starter]));
}

/** Loads the record of a game up to a drill's choice. The result is undefined if the drill is gone or damaged. */
export function* loadingPosition(db: Database, drillSet: DrillSet, drillKey: string): Sliced<GameRecord | undefined> {
  const starter = startersOf(drillSet.game).get(drillKey);
  if (starter) return starterRecord(drillSet.game, starter);
  const position = loadPosition(db, drillSet, drillKey);
  if (!position) return undefined;
  try {
    const record = readRecord(position);
    yield* replaying(record);
    return record;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** `stored` has the stored drills with a position to show, and `fresh` has the starters never yet answered. */
function drillsOf(db: Database, drillSet: DrillSet, today: string): { stored: StoredDrill[]; fresh: string[] } {
  const starters = startersOf(drillSet.game);
  const stored = listDrills(db, drillSet, today).filter(({ isOwn, drillKey }) => isOwn || starters.has(drillKey));
  const known = new Set(stored.map(({ drillKey }) => drillKey));
  return {
    stored,
    fresh: (GAMES[drillSet.game].play?.drills.starters ?? []).map(keyOf).filter((drillKey) => !known.has(drillKey)),
  };
}

export function drillsDue(db: Database, profileId: number, today: string): DrillsDue[] {
  return GAME_IDS.filter((game) => GAMES[game].play).map((game) => {
    const { stored, fresh } = drillsOf(db, { profileId, game }, today);
    const waits = stored.filter(({ isDue }) => !isDue).map(({ dueOn }) => dayNumber(dueOn) - dayNumber(today));
    const days = Math.min(...waits);
    return {
      game,
      due: stored.length - waits.length,
      fresh: fresh.length,
      next: waits.length > 0 ? { days, count: waits.filter((wait) => wait === days).length } : undefined,
    };
  });
}

// Picks a session: drills of `habit`, due or not, then other due drills, then new starters. Look-alikes, which are
// similar positions with the opposite answer, are mixed in.
export function* choosingDrills(db: Database, drillSet: DrillSet, today: string, habit?: string): Sliced<string[]> {
  const starters = startersOf(drillSet.game);
  const { stored, fresh } = drillsOf(db, drillSet, today);
  const asked = stored.filter((drill) => drill.habit === habit).sort((a, b) => b.isDue - a.isDue);
  const others = stored.filter((drill) => drill.isDue && drill.habit !== habit);
  const asStarter = (drillKey: string): { drillKey: string; habit?: string } => ({
    drillKey,
    habit: starters.get(drillKey)?.habit,
  });

  const own = [...asked.slice(0, OF_ONE_HABIT), ...others];
  let wanted = [...own.map((drill) => (drill.isOwn ? drill : asStarter(drill.drillKey))), ...fresh.map(asStarter)];
  // Look-alikes that are due or new are preferred, and one that is not due is used only if no other fits.
  const resting = new Set(stored.filter(({ isDue }) => !isDue).map(({ drillKey }) => drillKey));
  const lookAlikes = [...starters.keys()]
    .sort((a, b) => Number(resting.has(a)) - Number(resting.has(b)))
    .map(asStarter);
  const sound = new Set(starters.keys());
  // Only the chosen drills are checked for damage, since each takes a replay. A damaged one restarts the choice.
  for (;;) {
    const chosen = mixInLookAlikes(wanted, lookAlikes, GAMES[drillSet.game].play?.opposites ?? [], SESSION_LENGTH);
    for (const drillKey of chosen)
      if (!sound.has(drillKey) && (yield* loadingPosition(db, drillSet, drillKey))) sound.add(drillKey);
    const damaged = chosen.filter((drillKey) => !sound.has(drillKey));
    if (damaged.length === 0)
      return [...chosen.slice(0, 1), ...shuffled(chosen.slice(1), new SeededRandom(today).draws('setup'))];
    wanted = wanted.filter(({ drillKey }) => !damaged.includes(drillKey));
    yield;
  }
}
