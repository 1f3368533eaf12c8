import type { InjectionKey, Ref } from 'vue';
import type { BetPrompt } from '../../../engine/games/casino/types.ts';

/** The bet's prompt shares the stake that is being weighed with the table, whose race shows what could come of it. */
export const WEIGHED_STAKE: InjectionKey<Ref<number | undefined>> = Symbol('weighedStake');

/** Returns the balances after a right and a wrong call. */
export function outcomesOf(
  { balance, payout }: Pick<BetPrompt, 'balance' | 'payout'>,
  stake: number,
): Record<'won' | 'lost', number> {
  return { won: balance + stake * payout, lost: balance - stake };
}

/** The rack holds a player's whole balance in this many chips, so that a quarter and a half are whole chips. */
export const RACK_CHIPS = 20;

export const stakeOf = (chips: number, balance: number): number => Math.ceil((balance * chips) / RACK_CHIPS);

/** Returns the chips that stand for a stake. Any stake is at least one chip, and only the whole balance is all of them. */
export function chipsOf(stake: number, balance: number): number {
  if (stake >= balance) return RACK_CHIPS;
  return Math.min(RACK_CHIPS - 1, Math.max(1, Math.round((stake * RACK_CHIPS) / balance)));
}
