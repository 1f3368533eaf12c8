import type { GameDefinition } from '../definition.ts';
import { LAND_BOTS } from './bots.ts';
import { landEvaluator } from './expert/evaluator.ts';
import { LandGame } from './game.ts';

export const land: GameDefinition = {
  seatCounts: [2],
  bots: LAND_BOTS,
  evaluator: landEvaluator,
  houseRules: ['rounds'],
  drawSetup: () => undefined,
  readSetup: () => undefined,
  create: (_players, _setup, rules) => new LandGame(rules.rounds),
};
