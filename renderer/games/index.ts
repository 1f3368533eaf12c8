// The registry: the one file of the renderer that names the games.
import type { GameId } from '../../engine/games/index.ts';
import { angler } from './angler/room.ts';
import { casino } from './casino/room.ts';
import { hook } from './hook/room.ts';
import { land } from './land/room.ts';
import type { Room } from './room.ts';

export const ROOMS: Record<GameId, Room> = { angler, land, casino, hook };

/** In the order shown: the games with choices first. */
export const GAME_IDS = Object.keys(ROOMS) as GameId[];
