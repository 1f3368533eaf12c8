import { FIXED_COST, PRISON_ROUNDS } from './constants.ts';
import { DynamicScope } from './dynamic-scope.ts';
import type { LandReason } from './types.ts';

interface Terms {
  income: number;
  due: number;
  taxRate: number;
  handlingFeeRate: number;
  prisonRounds: number;
  /** What the ledger calls the payment, and the seat on its other side. */
  reason: LandReason;
  other: number | null;
}

/** What `payDue` and `putToJail` read. Unless a caller overrides these, a payment is the fixed cost of a turn. */
export const terms = new DynamicScope<Terms>({
  income: 0,
  due: FIXED_COST,
  taxRate: 0,
  handlingFeeRate: 0,
  prisonRounds: PRISON_ROUNDS,
  reason: 'fixedCost',
  other: null,
});
