import type { Code } from './codes.ts';
import type { Finish } from './prompt.ts';

export interface GameEvent {
  type: string;
}

export type OverEvent = { type: 'over' } & Omit<Finish, 'kind'>;

/** An OutEvent reports that a seat has left the game. The game may go on without it, or end as a result. */
export interface OutEvent {
  type: 'out';
  seat: number;
  gaveUp?: boolean;
}

export type PaymentCode = Code<'payment'>;

/** A MoneyEvent is one line of the ledger. */
export interface MoneyEvent<Reason extends PaymentCode = PaymentCode> {
  type: 'money';
  seat: number;
  reason: Reason;
  /** The amount is the whole change in the balance, with the fee and the tax included. */
  amount: number;
  fee: number;
  tax: number;
  balance: number;
  /** `other` is the seat on the other side of the payment, or null if that is the bank. */
  other: number | null;
}

export const isMoney = (event: GameEvent): event is MoneyEvent => event.type === 'money';

export type GameEventListener<Event = GameEvent> = (event: Event) => void;
