// The prices and limits that messages quote. They are given to every message, so that no catalogue has one typed in.
import * as casino from '../../engine/games/casino/constants.ts';
import * as hook from '../../engine/games/hook/constants.ts';
import * as land from '../../engine/games/land/constants.ts';
import * as quayside from '../../engine/games/quayside/position.ts';

const LAND_LEVELS = land.LEVELS.flatMap(({ cost, toll, taxRate }, level) => [
  [`levelCost${level}`, land.totalOf(cost)],
  [`levelToll${level}`, toll],
  [`levelTax${level}`, taxRate],
  [`levelWorth${level}`, land.WORTH[level]],
]);

export const FIGURES: Record<string, number> = {
  noMoney: 0,
  wholeChance: 100,
  example: 1000,

  flipLimit: hook.FLIP_LIMIT,
  quickHookRounds: hook.QUICK_ROUNDS,

  landOpening: land.OPENING_MONEY,
  fixedCost: land.FIXED_COST,
  bankGift: land.BANK_GIFT,
  twoDiceCost: land.totalOf(land.TWO_DICE),
  bailCost: land.totalOf(land.BAIL),
  quickRounds: land.QUICK_ROUNDS,
  // No rule sets the length of a full game of Land. This is about how long one lasts.
  usualRounds: 160,
  ...Object.fromEntries(LAND_LEVELS),

  casinoSquares: casino.RING_SIZE,
  deposit: casino.DEPOSIT,
  standardGoal: casino.GOAL,
  goBonus: casino.GO_BONUS,
  lowestPrice: casino.LOWEST_PRICE,
  highestPrice: casino.HIGHEST_PRICE,
  fineRate: casino.FINE_RATE,
  doubledFineRate: casino.FINE_RATE_WITH_NEIGHBOUR,
  smallestBet: casino.SMALLEST_BET,
  smallBet: casino.SMALL_BET,
  smallBetWins: casino.SMALL_BET * casino.PAYOUT,

  openingCoins: quayside.OPENING_COINS,
  lapPay: quayside.LAP_PAY,
  roundsForTwo: quayside.ROUNDS.forTwo,
  roundsForMore: quayside.ROUNDS.forMore,
};
