// The registry of the benchmarks: which game each is measured on.
import type { NewGame } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { GAMES } from '../../engine/games/index.ts';
import { anglerEffects } from '../../renderer/games/angler/effects.ts';
import { casinoEffects } from '../../renderer/games/casino/effects.ts';
import { hookEffects } from '../../renderer/games/hook/effects.ts';
import { landEffects } from '../../renderer/games/land/effects.ts';
import type { EventEffects } from '../../renderer/table/effects.ts';
import { simulateCasino } from './casino/reasons.ts';
import { simulateLand } from './land/reasons.ts';
import type { Simulate } from './reasons.ts';

export { longGame } from './casino/long-game.ts';
export { benchScopes } from './land/scopes.ts';

export const SUBJECTS = { long: 'land', deal: 'hook' } satisfies Record<string, GameId>;

/** Node cannot load a whole GameUi, since it has Vue components. */
export const EFFECTS: Record<GameId, (event: never, view: never) => EventEffects> = {
  hook: hookEffects,
  angler: anglerEffects,
  land: landEffects,
  casino: casinoEffects,
};

/** The tables whose pace is measured. With `ordered`, only those questions get a standing order. */
export const PACED: (Pick<NewGame, 'game' | 'houseRules'> & { players: number; ordered?: string[] })[] = [
  { game: 'hook', players: 2 },
  { game: 'hook', players: 4 },
  { game: 'angler', players: 2 },
  { game: 'angler', players: 4 },
  { game: 'land', players: 2 },
  { game: 'land', houseRules: GAMES.land.quick, players: 2, ordered: ['two-dice'] },
  { game: 'casino', players: 2 },
];

export type Table = Pick<NewGame, 'game' | 'houseRules'> & {
  simulate?: Simulate;
  /** Bots that here play exactly as another does. */
  twins?: string[];
};

/** The tables that have a coach. */
export const COACHED: Record<string, Table> = {
  casino: { game: 'casino', simulate: simulateCasino },
  land: { game: 'land', simulate: simulateLand, twins: ['eager', 'timely'] },
  quick: { game: 'land', houseRules: GAMES.land.quick, simulate: simulateLand },
  angler: { game: 'angler' },
};

const LAND_BASELINES = ['random', 'miser', 'greedy', 'steady'];
const { goal } = GAMES.casino.houseRules;
const GOALS = [undefined, ...(goal.kind === 'number' ? goal.presets : [])];

/** For each of those tables: every set of rules that the set-up offers, and the baselines to play under it. */
export const OFFERED: Record<string, { rules: Table['houseRules'][]; baselines: string[] }> = {
  casino: {
    rules: [undefined, true].flatMap((evenMoney) => GOALS.map((goal) => ({ evenMoney, goal }))),
    baselines: ['random', 'simple', 'steady', 'bold'],
  },
  land: { rules: [{}], baselines: LAND_BASELINES },
  quick: { rules: [GAMES.land.quick], baselines: LAND_BASELINES },
  angler: { rules: [{}], baselines: ['random', 'greedy'] },
};

/** The games that `npm run drills` searches. Only baseline bots will do, since they never change. */
export const STARTER_TABLES: [GameId, string[][]][] = [
  ['angler', [['greedy', 'greedy']]],
  [
    'land',
    [
      ['steady', 'steady'],
      ['steady', 'greedy'],
    ],
  ],
  [
    'casino',
    [
      ['steady', 'steady'],
      ['simple', 'steady'],
    ],
  ],
];
