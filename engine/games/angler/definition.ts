import { defineGame } from '../../core/definition.ts';
import { shuffled } from '../../core/random.ts';
import { checkDeck, readDeck, unshuffledDeck } from '../cards/deck.ts';
import { ANGLER_BOTS } from './bots.ts';
import { anglerEvaluator } from './expert/evaluator.ts';
import { AnglerGame } from './game.ts';
import { scorekeeper } from './scorekeeper.ts';
import { ANGLER_NOTATION, type AnglerTypes, type AnglerView } from './types.ts';
import drills from './expert/drills.json' with { type: 'json' };

function isLastThird({ turn, stock, handSizes }: AnglerView): boolean {
  const playsLeft = handSizes.reduce((total, size) => total + size, stock);
  return 2 * playsLeft <= turn - 1;
}

export const angler = defineGame<AnglerTypes>({
  seatCounts: [2, 3, 4],
  hasSecrets: true,
  notation: ANGLER_NOTATION,
  houseRules: {},
  drawSetup: (draw) => ({ deck: shuffled(unshuffledDeck(), draw) }),
  readSetup: ({ deck }) => ({ deck: readDeck(deck) }),
  checkSetup: checkDeck,
  create: (players, { deck }) => new AnglerGame(players, deck),
  scorekeeper,
  standing: ({ scores }) => ({ cards: scores }),
  play: {
    bots: ANGLER_BOTS,
    characters: () => ({ minnow: 'random', crab: 'greedy', heron: 'careful', octopus: 'expert' }),
    evaluator: (_rules, seats) => (seats === 2 ? anglerEvaluator : undefined),
    drills,
    opposites: [
      ['hoardsJack', 'spendsJack'],
      ['missesCatch', 'grabsCatch'],
    ],
    playOut: { isOffered: isLastThird, rule: ANGLER_BOTS.greedy },
    readAnswer: (typed) => ANGLER_NOTATION.parse(['play', typed.replace(/^play\s+/, '')]),
    usualOpponent: 'careful',
  },
});
