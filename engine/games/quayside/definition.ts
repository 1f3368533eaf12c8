import { defineGame } from '../../core/definition.ts';
import { QUAYSIDE_BOTS } from './bots.ts';
import drills from './expert/drills.json' with { type: 'json' };
import { buyOutsEvaluator, quaysideEvaluator } from './expert/evaluator.ts';
import { OPPOSITES } from './expert/habits.ts';
import { QuaysideGame } from './game.ts';
import { scorekeeper } from './scorekeeper.ts';
import { QUAYSIDE_NOTATION, type QuaysideTypes } from './types.ts';

export const quayside = defineGame<QuaysideTypes>({
  seatCounts: [2, 3, 4],
  notation: QUAYSIDE_NOTATION,
  houseRules: { buyOuts: { kind: 'switch' } },
  buyOuts: { buyOuts: true },
  drawSetup: () => undefined,
  readSetup: () => undefined,
  create: (players, _setup, rules) => new QuaysideGame(players, rules),
  scorekeeper,
  standing: ({ scores, coins, positions }) => ({ scores, coins, positions }),
  play: {
    bots: QUAYSIDE_BOTS,
    characters: () => ({ minnow: 'dreamy', crab: 'grasping', heron: 'planner', octopus: 'expert' }),
    evaluator: ({ buyOuts }) => (buyOuts ? buyOutsEvaluator : quaysideEvaluator),
    drills,
    opposites: OPPOSITES,
    playOut: {
      isOffered: ({ round, lastRound }) => 3 * (lastRound - round + 1) <= lastRound,
      rule: QUAYSIDE_BOTS.greedy,
    },
    readAnswer: (typed) => QUAYSIDE_NOTATION.parse(['take', typed.replace(/^take\s+/, '')]),
    usualOpponent: 'planner',
  },
});
