import { merge } from '../messages.ts';
import * as characters from './characters.ts';
import * as coach from './coach.ts';
import * as data from './settings.ts';
import * as desktop from './desktop.ts';
import * as faults from './faults.ts';
import { games } from './games/index.ts';
import * as learning from './learning.ts';
import * as library from './profiles.ts';
import * as lobby from './app.ts';
import * as practice from './training.ts';
import * as table from './table.ts';

export const en = merge(characters, coach, data, desktop, faults, learning, library, lobby, practice, table, games);
