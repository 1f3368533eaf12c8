// What is due, and what goes into one sitting.
import type { Starter } from '../../engine/coach/drills.ts';
import { Chance, shuffled } from '../../engine/core/chance.ts';
import { GAME_IDS, GAMES, type GameId } from '../../engine/games.ts';
import type { DrillsDue } from '../models/learning.ts';
import type { Database } from '../storage/database.ts';
import { countOwnDue, findDrill, listDrills, type Deck } from '../storage/drills.ts';
import { isDamaged } from '../storage/load-game.ts';

const SITTING = 10;
/** A sitting of one habit alone would have one answer throughout. */
const OF_ONE_HABIT = 5;

/** By the likeness that each is stored under, once it has been answered. */
export function startersOf(game: GameId): Map<string, Starter> {
  return new Map(GAMES[game].play?.starters.map((starter) => [`starter ${starter.seed} ${starter.step}`, starter]));
}

export function drillsDue(db: Database, profileId: number, today: string): DrillsDue[] {
  return GAME_IDS.flatMap((game) => {
    const deck = { profileId, game };
    const own = countOwnDue(db, deck, today);
    const starters = [...startersOf(game).keys()].filter((key) => findDrill(db, deck, key, today)?.isDue !== 0).length;
    return own + starters > 0 ? { game, own, starters } : [];
  });
}

/** Cases of the habit that was asked for, due or not; then what is due; then new starters. */
export function sittingOf(db: Database, deck: Deck, today: string, habit?: string): string[] {
  const starters = startersOf(deck.game);
  const stored = listDrills(db, deck, today).filter(
    ({ gameId, likeness }) => gameId !== null || starters.has(likeness),
  );
  const asked = stored.filter((drill) => drill.habit === habit).sort((a, b) => b.isDue - a.isDue);
  const others = stored.filter((drill) => drill.isDue && drill.habit !== habit);
  const known = new Set(stored.map(({ likeness }) => likeness));
  const fresh = [...starters.keys()].flatMap((likeness) => (known.has(likeness) ? [] : { likeness, gameId: null }));

  const sitting: string[] = [];
  for (const { likeness, gameId } of [...asked.slice(0, OF_ONE_HABIT), ...others, ...fresh]) {
    if (sitting.length < SITTING && (gameId === null || !isDamaged(db, gameId))) sitting.push(likeness);
  }
  return [...sitting.slice(0, 1), ...shuffled(sitting.slice(1), new Chance(today).draws('setup'))];
}
