// The prices and thresholds that messages quote. They are set here, so that no translation has one typed in.
import * as casino from '../../engine/games/casino/constants.ts';
import { FLIP_LIMIT } from '../../engine/games/hook/game.ts';
import * as land from '../../engine/games/land/constants.ts';
import * as quayside from '../../engine/games/quayside/position.ts';

const number = (value: number): string => value.toLocaleString('en');
const money = (amount: number): string => `$${number(amount)}`;

export const HOOK = { flipLimit: number(FLIP_LIMIT) };

export const LAND = {
  opening: money(land.OPENING_MONEY),
  fixedCost: money(land.FIXED_COST),
  bankGift: money(land.BANK_GIFT),
  twoDice: money(land.totalOf(land.TWO_DICE)),
  bail: money(land.totalOf(land.BAIL)),
  costs: land.LEVELS.map(({ cost }) => money(land.totalOf(cost))),
  tolls: land.LEVELS.map(({ toll }) => money(toll)),
  taxRates: land.LEVELS.map(({ taxRate }) => taxRate),
  worths: land.WORTH.map(money),
  quickRounds: land.QUICK_ROUNDS,
};

export const CASINO = {
  squares: casino.RING_SIZE,
  deposit: money(casino.DEPOSIT),
  goal: money(casino.GOAL),
  goBonus: money(casino.GO_BONUS),
  priceRange: [casino.LOWEST_PRICE, casino.HIGHEST_PRICE],
  lowestPrice: money(casino.LOWEST_PRICE),
  highestPrice: money(casino.HIGHEST_PRICE),
  fineRate: casino.FINE_RATE,
  doubledFineRate: casino.FINE_RATE_WITH_NEIGHBOUR,
  smallestBet: money(casino.SMALLEST_BET),
  smallBet: money(casino.SMALL_BET),
  winOn100: money(100 * casino.PAYOUT),
};

export const QUAYSIDE = { opening: quayside.OPENING_COINS, lapPay: quayside.LAP_PAY, rounds: quayside.ROUNDS };
