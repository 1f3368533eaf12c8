import { FIXED_COST, PRISON_ROUNDS } from './constants.ts';
import { DynamicScope } from './dynamic-scope.ts';
import type { LandReason } from './types.ts';

interface Terms {
  income: number;
  due: number;
  taxRate: number;
  handlingFeeRate: number;
  prisonRounds: number;
  /** `reason` is the payment's name in the ledger, and `other` is the seat on the other side of the payment. */
  reason: LandReason;
  other: number | null;
}

/** `payDue` and `putToJail` read these terms. Unless a caller overrides them, a payment is the fixed cost of a turn. */
export const terms = new DynamicScope<Terms>({
  income: 0,
  due: FIXED_COST,
  taxRate: 0,
  handlingFeeRate: 0,
  prisonRounds: PRISON_ROUNDS,
  reason: 'fixedCost',
  other: null,
});
