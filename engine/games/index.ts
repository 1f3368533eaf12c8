import type { Revisions } from '../core/bot.ts';
import type { GameId } from '../core/codes.ts';
import type { GameDefinition } from '../core/definition.ts';
import { angler } from './angler/definition.ts';
import { casino } from './casino/definition.ts';
import { hook } from './hook/definition.ts';
import { land } from './land/definition.ts';
import { quayside } from './quayside/definition.ts';

/** Challenge codes identify the games, and each game's house rules, by their order, so a new one must go last. */
export const GAMES: Record<GameId, GameDefinition> = { hook, angler, land, casino, quayside };
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** These games take turns as the game of the day. Changing the list changes which game every future day gets. */
export const DAILY_GAMES: readonly GameId[] = ['angler', 'quayside'];

// Raise a character's revision in a release that changes its play, so that an older challenge can say so. A new network
// changes both the Octopus and the Otter.
const REVISIONS: Partial<Record<GameId, Revisions>> = {
  angler: { octopus: 1 },
  casino: { octopus: 1 },
  quayside: { octopus: 1 },
};

export const revisionsOf = (game: GameId): Revisions => REVISIONS[game] ?? {};
