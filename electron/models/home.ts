import type { DrillsDue, Today } from './learning.ts';
import type { GameSummary } from './library.ts';

/** All that the home screen shows one profile. */
export interface Home {
  unfinished: GameSummary[];
  today: Today;
  drills: DrillsDue[];
}
