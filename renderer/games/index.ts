// The registry: the one file of the renderer that names the games.
import type { GameId } from '../../engine/games/index.ts';
import { angler } from './angler/index.ts';
import { casino } from './casino/index.ts';
import { hook } from './hook/index.ts';
import { land } from './land/index.ts';
import type { Room } from '../table/game-ui.ts';

export const ROOMS: Record<GameId, Room> = { angler, land, casino, hook };

/** In the order shown: the games with choices first. */
export const GAME_IDS = Object.keys(ROOMS) as GameId[];
