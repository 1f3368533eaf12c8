import type { Code } from './codes.ts';
import type { Finish } from './prompt.ts';

/** Something that has happened. Each game has its own types, beside those below. */
export interface GameEvent {
  type: string;
}

export type OverEvent = { type: 'over' } & Omit<Finish, 'kind'>;

/** A seat has left a game that goes on, or that its leaving ends. */
export interface OutEvent {
  type: 'out';
  seat: number;
  gaveUp?: boolean;
}

export type PaymentCode = Code<'payment'>;

/** A line of the ledger. */
export interface MoneyEvent<Reason extends PaymentCode = PaymentCode> {
  type: 'money';
  seat: number;
  reason: Reason;
  /** The whole change of the balance, with the fee and the tax already in it. */
  amount: number;
  fee: number;
  tax: number;
  balance: number;
  /** The seat on the other side of the payment, or null for the house. */
  other: number | null;
}

export const isMoney = (event: GameEvent): event is MoneyEvent => event.type === 'money';

/** Called for each event, right after the change that it describes. */
export type GameEventListener<Event = GameEvent> = (event: Event) => void;
