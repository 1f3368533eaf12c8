import type { NewGame } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Choice } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Bet, BetPrompt } from '../../engine/games/casino/types.ts';
import { GAMES } from '../../engine/games/index.ts';
import { anglerEffects } from '../../renderer/games/angler/effects.ts';
import { casinoEffects } from '../../renderer/games/casino/effects.ts';
import { hookEffects } from '../../renderer/games/hook/effects.ts';
import { landEffects } from '../../renderer/games/land/effects.ts';
import { quaysideEffects } from '../../renderer/games/quayside/effects.ts';
import type { EventEffects } from '../../renderer/table/effects.ts';
import { anglerChecker } from './angler/checker.ts';
import { rollOutAngler } from './angler/rollout.ts';
import { benchSolverGap } from './angler/solver-gap.ts';
import { anglerStyles } from './angler/styles.ts';
import { casinoChecker } from './casino/checker.ts';
import { casinoStyles } from './casino/styles.ts';
import { landChecker } from './land/checker.ts';
import { landStyles } from './land/styles.ts';
import { quaysideChecker } from './quayside/checker.ts';
import { benchQuayside } from './quayside/play.ts';
import { rollOutQuayside } from './quayside/rollout.ts';
import { quaysideStyles } from './quayside/styles.ts';
import type { Checker } from './reasons.ts';
import type { RollOut } from './rollouts.ts';

export { longGame } from './casino/long-game.ts';
export { benchScopes } from './land/scopes.ts';

export const SUBJECTS = { long: 'land', deal: 'hook', busiest: 'quayside' } satisfies Record<string, GameId>;

/** Each game's effects are imported on their own, because a whole GameUi has Vue components, which Node cannot load. */
export const EFFECTS: Record<GameId, (event: never, view: never) => EventEffects> = {
  hook: hookEffects,
  angler: anglerEffects,
  land: landEffects,
  casino: casinoEffects,
  quayside: quaysideEffects,
};

/** The `pace` benchmark measures these tables. If `ordered` is given, only the questions in it get a standing order. */
export const PACED: (Pick<NewGame, 'game' | 'houseRules'> & { players: number; ordered?: string[] })[] = [
  { game: 'hook', players: 2 },
  { game: 'hook', players: 4 },
  ...[2, 4, 6].map((players) => ({ game: 'hook' as const, houseRules: GAMES.hook.quick, players })),
  { game: 'angler', players: 2 },
  { game: 'angler', players: 4 },
  { game: 'land', players: 2 },
  { game: 'land', houseRules: GAMES.land.quick, players: 2, ordered: ['two-dice'] },
  { game: 'casino', players: 2 },
  { game: 'quayside', houseRules: GAMES.quayside.buyOuts, players: 2 },
  { game: 'quayside', houseRules: GAMES.quayside.buyOuts, players: 4 },
];

export type Table = Pick<NewGame, 'game' | 'houseRules'> & {
  /** A table has two seats unless `seats` says otherwise. */
  seats?: number;
  checker: Checker;
  /** `twins` names the bots that play exactly like another bot at this table, so a benchmark can skip them. */
  twins?: string[];
  /** The `rollouts` benchmark plays `each` rollouts of every option, `by` the game's own faster way if it has one. */
  rollouts: { positions?: number; each: number; by?: RollOut };
  /** The `particulars` benchmark runs this, for the figures that only this game has. */
  particulars?(): void;
};

const quayside = (seats: number, houseRules?: Table['houseRules']): Table => ({
  game: 'quayside',
  houseRules,
  ...(seats > 2 && { seats }),
  checker: quaysideChecker,
  rollouts: { each: seats === 2 ? 20 : 24, by: rollOutQuayside },
  particulars: () => benchQuayside(seats, Boolean(houseRules)),
});
const { buyOuts } = GAMES.quayside;

export const COACHED: Record<string, Table> = {
  casino: { game: 'casino', checker: casinoChecker, rollouts: { each: 8 } },
  land: { game: 'land', checker: landChecker, twins: ['eager', 'timely'], rollouts: { positions: 100, each: 8 } },
  quick: { game: 'land', houseRules: GAMES.land.quick, checker: landChecker, rollouts: { each: 8 } },
  angler: {
    game: 'angler',
    checker: anglerChecker,
    rollouts: { each: 128, by: rollOutAngler },
    particulars: benchSolverGap,
  },
  quayside: quayside(2),
  quayside3: quayside(3),
  quayside4: quayside(4),
  'buy-outs': quayside(2, buyOuts),
  'buy-outs3': quayside(3, buyOuts),
  'buy-outs4': quayside(4, buyOuts),
};

/** The `rating` benchmark uses these bots, because no rating was fitted on them. */
export const STYLES: Partial<Record<GameId, Record<string, unknown>>> = {
  angler: anglerStyles,
  casino: casinoStyles,
  land: landStyles,
  quayside: quaysideStyles,
};

const LAND_BASELINES = ['random', 'miser', 'greedy', 'steady'];
const { goal } = GAMES.casino.houseRules;
const GOALS = [undefined, ...(goal.kind === 'number' ? goal.presets : [])];

/** For each table in COACHED, this lists the house rules on offer and the bots that the expert must face. */
export const OFFERED: Record<string, { rules: Table['houseRules'][]; baselines: string[] }> = {
  casino: {
    rules: [undefined, true].flatMap((evenMoney) => GOALS.map((goal) => ({ evenMoney, goal }))),
    baselines: ['random', 'simple', 'steady', 'bold'],
  },
  land: { rules: [{}], baselines: LAND_BASELINES },
  quick: { rules: [GAMES.land.quick], baselines: LAND_BASELINES },
  angler: { rules: [{}], baselines: ['random', 'greedy'] },
  quayside: { rules: [{}], baselines: ['random', 'greedy', 'keen'] },
  quayside3: { rules: [{}], baselines: ['keen'] },
  quayside4: { rules: [{}], baselines: ['keen'] },
  'buy-outs': { rules: [buyOuts], baselines: ['random', 'greedy', 'keen'] },
  'buy-outs3': { rules: [buyOuts], baselines: ['keen'] },
  'buy-outs4': { rules: [buyOuts], baselines: ['keen'] },
};

export interface DrillSource {
  /** The pairs must name only baseline bots, because a drill is replayed from them and only they never change. */
  pairs: string[][];
  /** Returns the answer that a careless player would give. If it gives none, the coach's most tempting slip is used. */
  lure?(choice: Choice): Step | undefined;
}

function betHalf(choice: Choice): Bet | undefined {
  return choice.kind === 'bet' ? { kind: 'bet', amount: (choice as BetPrompt).presets.half, call: 'high' } : undefined;
}

/** `npm run drills` searches these games for the drills that come with the app. */
export const DRILL_SOURCES: [GameId, DrillSource][] = [
  ['angler', { pairs: [['greedy', 'greedy']] }],
  ['land', { pairs: ['steady', 'greedy'].map((bot) => ['steady', bot]) }],
  ['casino', { pairs: ['steady', 'simple'].map((bot) => [bot, 'steady']), lure: betHalf }],
  ['quayside', { pairs: [['keen', 'greedy']] }],
];
