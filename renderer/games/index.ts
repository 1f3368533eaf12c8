// This is the only file of the renderer that lists the games.
import type { GameId } from '../../engine/core/codes.ts';
import type { LoadTable, GameUi } from '../table/game-ui.ts';
import { angler } from './angler/index.ts';
import { casino } from './casino/index.ts';
import { hook } from './hook/index.ts';
import { land } from './land/index.ts';
import { quayside } from './quayside/index.ts';

export const GAME_UIS: Record<GameId, GameUi> = { quayside, angler, land, casino, hook };

/** The games are listed in the order shown on screen, which puts the games with choices first. */
export const GAME_IDS = Object.keys(GAME_UIS) as GameId[];

export const loadTable: LoadTable = async (game) => (await GAME_UIS[game].loadTableUi()).tableUi;
