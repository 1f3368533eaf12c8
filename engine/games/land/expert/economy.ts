// Both players of Land lose money on average. This file estimates how fast they lose it, and what a square earns.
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

/** A player lands on a given square this many times in a round, allowing for the turns that are lost in jail. */
export const VISITS_PER_ROUND = 1 / (RING_SIZE + JAIL_SLOTS.length * PRISON_ROUNDS);

/** By level, TOLL is what a visitor pays, INCOME what the owner keeps, and SWING the change in the owner's lead. */
export const TOLL = LEVELS.map(({ toll }) => toll);
export const INCOME = LEVELS.map(({ toll, taxRate }) => afterTax(toll, taxRate));
export const SWING = TOLL.map((toll, level) => toll + INCOME[level]);
export const COST = LEVELS.map(({ cost }) => totalOf(cost));
/** When land counts towards worth, a level's net cost is its cost less the worth that it adds. */
export const NET_COST = LEVELS.map(({ cost }) => totalOf(cost) - cost.due / 2);

/** Returns what a player loses in an average round, given how many squares of each level they and the opponent own. */
export function drain(own: ArrayLike<number>, others: ArrayLike<number>): number {
  let perLanding = -BANK_GIFT;
  for (let level = 0; level < LEVELS.length; level++)
    perLanding += others[level] * TOLL[level] - own[level] * INCOME[level];
  return FIXED_COST + VISITS_PER_ROUND * perLanding;
}

/** Estimates how many rounds the money will last. A balance that is not falling is treated as falling slowly. */
export function roundsLeft(money: number, drainPerRound: number): number {
  return money / Math.max(60, drainPerRound);
}

/** Returns how much more the owner's lead grows at each visit with this level than with the level below. */
export function gainPerVisit(level: number): number {
  return SWING[level] - (level > 0 ? SWING[level - 1] : 0);
}
