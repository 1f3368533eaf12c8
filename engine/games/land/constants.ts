// Rates are whole percentages, since floating point cannot hold 1.1 exactly.

export const SIDE = 10;
export const RING_SIZE = 36;
export const BANK_SLOT = 0;
export const JAIL_SLOTS: readonly number[] = [9, 18, 27];

export const OPENING_MONEY = 100_000;
export const FIXED_COST = 200;
export const BANK_GIFT = 2_000;

export const PRISON_ROUNDS = 2;
export const PRISON_ROUNDS_ON_BAIL = 1;

export interface Payment {
  due: number;
  handlingFeeRate: number;
}

export const TWO_DICE: Payment = { due: 500, handlingFeeRate: 5 };
export const BAIL: Payment = { due: 1_000, handlingFeeRate: 10 };

/** A level's `cost` is the payment for reaching it, so the cost of level 0 is that of buying the land. */
export const LEVELS: readonly { cost: Payment; toll: number; taxRate: number }[] = [
  { cost: { due: 1_000, handlingFeeRate: 10 }, toll: 500, taxRate: 10 },
  { cost: { due: 1_000, handlingFeeRate: 10 }, toll: 1_000, taxRate: 15 },
  { cost: { due: 2_000, handlingFeeRate: 10 }, toll: 1_500, taxRate: 20 },
  { cost: { due: 5_000, handlingFeeRate: 10 }, toll: 3_000, taxRate: 25 },
];
export const TOP_LEVEL = LEVELS.length - 1;

/** Divides by 100 and rounds down. Unlike `Math.floor`, `| 0` lets V8 keep the money as an integer, which is faster. */
function wholeHundredths(amount: number): number {
  return (amount / 100) | 0;
}

export function withFee(due: number, handlingFeeRate: number): number {
  return handlingFeeRate === 0 ? due : wholeHundredths(due * (100 + handlingFeeRate));
}

export function afterTax(income: number, taxRate: number): number {
  return taxRate === 0 ? income : wholeHundredths(income * (100 - taxRate));
}

export function totalOf({ due, handlingFeeRate }: Payment): number {
  return withFee(due, handlingFeeRate);
}

/** Under the house rule that land counts, a square of each level is worth half of all it cost, without fees. */
export const WORTH = LEVELS.map(
  (_, level) => LEVELS.slice(0, level + 1).reduce((sum, { cost }) => sum + cost.due, 0) / 2,
);

export const QUICK_ROUNDS = 50;
