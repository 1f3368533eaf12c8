import type { GameDefinition } from '../definition.ts';
import { quote, Refusal } from '../refusal.ts';
import { CASINO_BOTS } from './bots.ts';
import { casinoEvaluator } from './expert/evaluator.ts';
import { CasinoGame } from './game.ts';
import { CORNERS, HIGHEST_PRICE, LOWEST_PRICE, RING_SIZE } from './tariff.ts';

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

export const casino: GameDefinition = {
  seatCounts: [2],
  bots: CASINO_BOTS,
  evaluator: casinoEvaluator,
  houseRules: ['evenMoney', 'goal'],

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

  create(players, setup, rules) {
    if (!setup?.prices) throw new Refusal('pricesMissing');
    return new CasinoGame(players, setup.prices, rules);
  },
};
