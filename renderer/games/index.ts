// The registry: the one file of the renderer that names the games.
import type { GameId } from '../../engine/core/codes.ts';
import type { LoadTable, Room } from '../table/game-ui.ts';
import { angler } from './angler/index.ts';
import { casino } from './casino/index.ts';
import { hook } from './hook/index.ts';
import { land } from './land/index.ts';

export const ROOMS: Record<GameId, Room> = { angler, land, casino, hook };

/** In the order shown: the games with choices first. */
export const GAME_IDS = Object.keys(ROOMS) as GameId[];

export const loadTable: LoadTable = async (game) => (await ROOMS[game].loadStaging()).staging;
