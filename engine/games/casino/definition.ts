import { defineGame } from '../../core/definition.ts';
import { compareDraws, quote, Refusal } from '../../core/refusal.ts';
import { readYesOrNo } from '../board/answers.ts';
import { boardStanding } from '../board/game.ts';
import { CASINO_BOTS } from './bots.ts';
import { CORNERS, DEPOSIT, GOAL, HIGHEST_PRICE, LOWEST_PRICE, RING_SIZE } from './constants.ts';
import { casinoEvaluator } from './expert/evaluator.ts';
import { CasinoGame } from './game.ts';
import { CASINO_ORDERS } from './orders.ts';
import { scorekeeper } from './scorekeeper.ts';
import { CASINO_NOTATION, type CasinoStep, type CasinoTypes } from './types.ts';
import drills from './expert/drills.json' with { type: 'json' };

function readPrice(written: unknown, square: number): number | null {
  if (CORNERS[square]) {
    if (written === null) return null;
    throw new Refusal('priceOnCorner', { square, value: quote(written) });
  }
  if (typeof written === 'number' && Number.isInteger(written) && written >= LOWEST_PRICE && written <= HIGHEST_PRICE) {
    return written;
  }
  throw new Refusal('priceRange', { square, value: quote(written) });
}

function parseBet(typed: string): CasinoStep | undefined {
  return CASINO_NOTATION.parse(['bet', ...typed.replace(/^\$/, '').trim().split(/\s+/)]);
}

export const casino = defineGame<CasinoTypes>({
  seatCounts: [2, 3, 4],
  notation: CASINO_NOTATION,
  houseRules: {
    evenMoney: { kind: 'switch' },
    goal: { kind: 'number', least: DEPOSIT + 1, most: GOAL, presets: [7_500, 10_000], standard: GOAL },
  },

  drawSetup: (draw) => ({
    prices: Array.from({ length: RING_SIZE }, (_, square) =>
      CORNERS[square] ? null : LOWEST_PRICE + draw(HIGHEST_PRICE - LOWEST_PRICE + 1),
    ),
  }),

  readSetup({ prices }) {
    if (!Array.isArray(prices)) throw new Refusal('pricesMissing');
    if (prices.length !== RING_SIZE) throw new Refusal('priceCount', { count: prices.length });
    return { prices: prices.map(readPrice) };
  },
  checkSetup: (found, fair) => ({ prices: compareDraws('alteredPrice', found.prices, fair.prices, 0) }),

  create: (players, { prices }, rules) => new CasinoGame(players, prices, rules),
  scorekeeper,
  standing: boardStanding,
  play: {
    bots: CASINO_BOTS,
    characters: () => ({ minnow: 'reckless', crab: 'simple', heron: 'steady', octopus: 'expert' }),
    evaluator: (rules, seats) => (seats > 2 || rules.evenMoney || rules.goal ? undefined : casinoEvaluator),
    drills,
    opposites: [
      ['betsSmall', 'betsLarge'],
      ['passesShops', 'buysDear'],
    ],
    orders: CASINO_ORDERS,
    isBet: ({ kind }) => kind === 'bet',
    readAnswer: (typed, choice) => readYesOrNo(typed, choice) ?? parseBet(typed),
    usualOpponent: 'steady',
  },
});
