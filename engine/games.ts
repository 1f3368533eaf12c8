import { casino } from './casino/definition.ts';
import type { GameDefinition, GameId } from './definition.ts';
import { hook } from './hook/definition.ts';
import { land } from './land/definition.ts';

export const GAMES: Record<GameId, GameDefinition> = { hook, land, casino };
