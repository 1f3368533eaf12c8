import type { GameSummary, Profile } from './saved.ts';
import type { DrillsDue, Today } from './training.ts';

/** All that the home screen shows one profile. */
export interface Home {
  unfinished: GameSummary[];
  today: Today;
  drills: DrillsDue[];
}

/** It comes with the page's first call, so that the start waits for one round trip. */
export interface FirstScreen {
  profiles: Profile[];
  /** The current profile's. */
  home?: Home;
}
