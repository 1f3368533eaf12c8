import { merge } from '../messages.ts';
import * as app from './app.ts';
import * as characters from './characters.ts';
import * as coach from './coach.ts';
import * as faults from './faults.ts';
import * as angler from './games/angler.ts';
import * as board from './games/board.ts';
import * as cards from './games/cards.ts';
import * as casino from './games/casino.ts';
import * as hook from './games/hook.ts';
import * as land from './games/land.ts';
import * as quayside from './games/quayside.ts';
import * as profiles from './profiles.ts';
import * as settings from './settings.ts';
import * as table from './table.ts';
import * as training from './training.ts';

const games = merge(cards, board, hook, angler, land, casino, quayside);
export const messages = merge(app, characters, coach, faults, profiles, settings, table, training, games);
