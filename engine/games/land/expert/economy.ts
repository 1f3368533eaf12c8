// Both players lose money on average. These are estimates of how fast, and of what a square earns.
import {
  afterTax,
  BANK_GIFT,
  FIXED_COST,
  JAIL_SLOTS,
  LEVELS,
  PRISON_ROUNDS,
  RING_SIZE,
  totalOf,
} from '../constants.ts';

/** How often a round one player lands on a given square, with the turns lost in jail allowed for. */
export const VISITS_PER_ROUND = 1 / (RING_SIZE + JAIL_SLOTS.length * PRISON_ROUNDS);

/** By level: what a visitor pays, what the owner keeps, and how far the two move apart. */
export const TOLL = LEVELS.map(({ toll }) => toll);
export const INCOME = LEVELS.map(({ toll, taxRate }) => afterTax(toll, taxRate));
export const SWING = TOLL.map((toll, level) => toll + INCOME[level]);
export const COST = LEVELS.map(({ cost }) => totalOf(cost));
/** What each level costs where land counts, less what it adds to worth. */
export const NET_COST = LEVELS.map(({ cost }) => totalOf(cost) - cost.due / 2);

/** What a player loses in an average round, given how many squares of each level the two own. */
export function drain(own: ArrayLike<number>, others: ArrayLike<number>): number {
  let perLanding = -BANK_GIFT;
  for (let level = 0; level < LEVELS.length; level++)
    perLanding += others[level] * TOLL[level] - own[level] * INCOME[level];
  return FIXED_COST + VISITS_PER_ROUND * perLanding;
}

/** The rounds for which money lasts. A balance that is not falling counts as falling slowly. */
export function roundsLeft(money: number, drainPerRound: number): number {
  return money / Math.max(60, drainPerRound);
}

/** What reaching a level adds to its owner's lead at each visit. */
export function gainPerVisit(level: number): number {
  return SWING[level] - (level > 0 ? SWING[level - 1] : 0);
}
