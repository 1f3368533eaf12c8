import type { Rank } from './hook/deck.ts';
import type { Ending } from './prompt.ts';
import type { Call, Question } from './step.ts';

export type MoneyReason =
  | 'deposit'
  | 'fixedCost'
  | 'twoDice'
  | 'bail'
  | 'buy'
  | 'upgrade'
  | 'tollPaid'
  | 'tollReceived'
  | 'bank'
  | 'go'
  | 'finePaid'
  | 'fineReceived'
  | 'betWon'
  | 'betLost';

export interface MoneyEvent {
  type: 'money';
  seat: number;
  reason: MoneyReason;
  /** The whole change of the balance, with the fee and the tax already in it. */
  amount: number;
  fee: number;
  tax: number;
  balance: number;
  /** The seat on the other side of the payment, or null for the house. */
  other: number | null;
}

export type GameEvent =
  | { type: 'dealt'; each: number }
  | { type: 'played'; seat: number; card: Rank; takes: number }
  | { type: 'caught'; seat: number; cards: Rank[] }
  | { type: 'out'; seat: number }
  | { type: 'turn'; seat: number }
  | { type: 'declined'; seat: number; question: Question }
  | { type: 'cannotPay'; seat: number; question: Question }
  | { type: 'bet'; seat: number; amount: number; call: Call }
  | { type: 'rolled'; seat: number; faces: number[]; moves: boolean }
  | { type: 'moved'; seat: number; path: number[] }
  | { type: 'built'; seat: number; square: number; level: number }
  | { type: 'jailed'; seat: number; rounds: number }
  | { type: 'served'; seat: number; left: number }
  | MoneyEvent
  | { type: 'over'; winner: number | null; ending: Ending };

/** Is told of each event at the moment when the game's state has just changed by it. */
export type Witness = (event: GameEvent) => void;
