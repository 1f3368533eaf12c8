import { defineGame } from '../../core/definition.ts';
import { readYesOrNo } from '../board/answers.ts';
import { boardStanding } from '../board/game.ts';
import { LAND_BOTS } from './bots.ts';
import { QUICK_ROUNDS } from './constants.ts';
import { evaluatorFor } from './expert/evaluator.ts';
import { OPPOSITES } from './expert/habits.ts';
import { LandGame } from './game.ts';
import { LAND_ORDERS } from './orders.ts';
import { scorekeeper } from './scorekeeper.ts';
import { LAND_NOTATION, type LandTypes } from './types.ts';
import drills from './expert/drills.json' with { type: 'json' };

export const land = defineGame<LandTypes>({
  seatCounts: [2, 3, 4],
  notation: LAND_NOTATION,
  houseRules: {
    rounds: { kind: 'number', least: 1, most: 1_000, presets: [QUICK_ROUNDS] },
    landCounts: { kind: 'switch', needs: 'rounds' },
  },
  quick: { landCounts: true, rounds: QUICK_ROUNDS },
  variantIsForNewcomers: true,
  drawSetup: () => undefined,
  readSetup: () => undefined,
  create: (players, _setup, { rounds, landCounts }) => new LandGame(rounds, landCounts, players.length),
  ranksByWorth: ({ landCounts }) => Boolean(landCounts),
  scorekeeper,
  standing: boardStanding,
  play: {
    bots: LAND_BOTS,
    characters: ({ landCounts }) => ({
      minnow: 'random',
      crab: landCounts ? 'eager' : 'greedy',
      heron: landCounts ? 'timely' : 'steady',
      octopus: 'expert',
    }),
    evaluator: ({ rounds, landCounts }, seats) => (seats === 2 ? evaluatorFor(rounds, landCounts) : undefined),
    drills,
    opposites: OPPOSITES,
    orders: LAND_ORDERS,
    readAnswer: readYesOrNo,
  },
});
