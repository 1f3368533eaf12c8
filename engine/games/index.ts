// The registry: the engine's list of games.
import type { GameId } from '../core/codes.ts';
import type { GameDefinition } from '../core/definition.ts';
import { angler } from './angler/definition.ts';
import { casino } from './casino/definition.ts';
import { hook } from './hook/definition.ts';
import { land } from './land/definition.ts';
import { quayside } from './quayside/definition.ts';

/** A challenge's code numbers the games, and each one's house rules, in this order: new ones go last. */
export const GAMES: Record<GameId, GameDefinition> = { hook, angler, land, casino, quayside };
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** These take turns as today's game. A change here changes the game of every day to come. */
export const DAILY_GAMES: readonly GameId[] = ['angler', 'quayside'];
