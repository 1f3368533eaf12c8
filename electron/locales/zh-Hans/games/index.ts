import { merge } from '../../messages.ts';
import * as angler from './angler.ts';
import * as board from './board.ts';
import * as cards from './cards.ts';
import * as casino from './casino.ts';
import * as hook from './hook.ts';
import * as land from './land.ts';
import * as casinoPlaces from './places/casino.ts';
import * as landPlaces from './places/land.ts';

export const games = merge(casinoPlaces, landPlaces, cards, board, hook, angler, land, casino);
