// What is due, and what goes into one sitting.
import type { GameId } from '../../engine/core/codes.ts';
import type { Starter } from '../../engine/core/evaluator.ts';
import { Chance, shuffled } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { starterRecord } from '../../engine/records/review.ts';
import type { DrillsDue } from '../contract/training.ts';
import type { Database } from '../database/database.ts';
import { listDrills, loadPosition, type Deck, type StoredDrill } from '../database/drills.ts';
import { dayNumber } from './local-day.ts';

const SITTING = 10;
/** A sitting of one habit alone would have one answer throughout. */
const OF_ONE_HABIT = 5;

/** By the likeness that each is stored under, once it has been answered. */
export function startersOf(game: GameId): Map<string, Starter> {
  return new Map(GAMES[game].play?.starters.map((starter) => [`starter ${starter.seed} ${starter.step}`, starter]));
}

/** The game up to a drill's choice. Undefined if the drill is gone or damaged. */
export function positionOf(db: Database, deck: Deck, likeness: string): GameRecord | undefined {
  const starter = startersOf(deck.game).get(likeness);
  if (starter) return starterRecord(deck.game, starter);
  const position = loadPosition(db, deck, likeness);
  if (!position) return undefined;
  try {
    const record = readRecord(position);
    replay(record);
    return record;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The drills that have a position to show, and the starters that have never been answered. */
function drillsOf(db: Database, deck: Deck, today: string): { stored: StoredDrill[]; fresh: string[] } {
  const starters = startersOf(deck.game);
  const stored = listDrills(db, deck, today).filter(({ isOwn, likeness }) => isOwn || starters.has(likeness));
  const known = new Set(stored.map(({ likeness }) => likeness));
  return { stored, fresh: [...starters.keys()].filter((likeness) => !known.has(likeness)) };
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

/** Cases of the habit that was asked for, due or not; then what is due; then new starters. */
export function sittingOf(db: Database, deck: Deck, today: string, habit?: string): string[] {
  const { stored, fresh } = drillsOf(db, deck, today);
  const asked = stored.filter((drill) => drill.habit === habit).sort((a, b) => b.isDue - a.isDue);
  const others = stored.filter((drill) => drill.isDue && drill.habit !== habit);

  const sitting: string[] = [];
  for (const { likeness, isOwn } of [...asked.slice(0, OF_ONE_HABIT), ...others]) {
    if (sitting.length < SITTING && (!isOwn || positionOf(db, deck, likeness))) sitting.push(likeness);
  }
  const [first, ...rest] = [...sitting, ...fresh].slice(0, SITTING);
  return first ? [first, ...shuffled(rest, new Chance(today).draws('setup'))] : [];
}
