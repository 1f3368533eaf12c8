// The registry of the benchmarks: which game each is measured on.
import type { NewGame } from '../../electron/models/table.ts';
import type { GameId } from '../../engine/games.ts';
import { casinoBeat } from '../../renderer/games/casino/beats.ts';
import { hookBeat } from '../../renderer/games/hook/beats.ts';
import { landBeat } from '../../renderer/games/land/beats.ts';
import type { Beat } from '../../renderer/table/beat.ts';

export { longGame } from './casino.ts';
export { benchScopes } from './land.ts';

export const SUBJECTS = { long: 'land', deal: 'hook' } satisfies Record<string, GameId>;

/** Node cannot load a whole room, with its components. */
export const BEATS: Record<GameId, (event: never) => Beat> = { hook: hookBeat, land: landBeat, casino: casinoBeat };

/** The tables whose pace is measured. */
export const PACED: (Pick<NewGame, 'game' | 'houseRules'> & { players: number })[] = [
  { game: 'hook', players: 2 },
  { game: 'hook', players: 4 },
  { game: 'land', players: 2 },
  { game: 'casino', players: 2 },
];
