import { readYesOrNo } from '../board/answers.ts';
import { boardStanding } from '../board/game.ts';
import { defineGame } from '../core/definition.ts';
import { LAND_BOTS } from './bots.ts';
import { landEvaluator } from './expert/evaluator.ts';
import { LandGame } from './game.ts';
import { LAND_ORDERS } from './orders.ts';
import { LAND_NOTATION, type LandTypes } from './types.ts';

export const land = defineGame<LandTypes>({
  seatCounts: [2],
  notation: LAND_NOTATION,
  houseRules: { rounds: { kind: 'number', least: 1, most: 1_000, presets: [30, 60] } },
  drawSetup: () => undefined,
  readSetup: () => undefined,
  create: (_players, _setup, rules) => new LandGame(rules.rounds),
  standing: boardStanding,
  play: {
    bots: LAND_BOTS,
    characters: { minnow: 'random', crab: 'greedy', heron: 'steady', octopus: 'expert' },
    evaluator: (rules) => (rules.rounds ? undefined : landEvaluator),
    orders: LAND_ORDERS,
    readAnswer: readYesOrNo,
  },
});
