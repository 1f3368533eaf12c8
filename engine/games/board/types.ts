// What the games on a ring have in common.
import type { Code } from '../../core/codes.ts';
import type { MoneyEvent, OutEvent, PaymentCode } from '../../core/events.ts';
import type { Choice, Wait } from '../../core/prompt.ts';
import type { View } from '../../core/view.ts';

export interface Answer<Question extends Code<'question'> = Code<'question'>> {
  kind: 'answer';
  question: Question;
  yes: boolean;
}

/** A yes or no with its whole price. */
export interface Offer<Question extends Code<'question'> = Code<'question'>> extends Choice {
  kind: 'offer';
  question: Question;
  square: number;
  balance: number;
  price: number;
  feeRate: number;
  /** The price with its fee. */
  total: number;
  affordable: boolean;
  /** Paying would leave nothing to go on with, which can end the game. */
  ruinous: boolean;
  /** Whether a yes buys or raises the square, and not some service. */
  builds: boolean;
  /** The level that the square would have afterwards, and what it would charge a visitor. */
  level: number;
  charge: number;
  /** What the square would gain in worth, where land counts. */
  worthAdded?: number;
}

export interface RollPrompt extends Wait {
  kind: 'roll';
  /** False for a die that moves no token. */
  moves: boolean;
}

export type BoardEvent<Question extends Code<'question'> = Code<'question'>, Reason extends PaymentCode = PaymentCode> =
  | { type: 'turn'; seat: number }
  | { type: 'declined'; seat: number; question: Question }
  | { type: 'cannotPay'; seat: number; question: Question }
  /** A die that `decides` can end the game, or put its seat out. */
  | { type: 'rolled'; seat: number; faces: number[]; moves: boolean; decides?: boolean }
  | { type: 'moved'; seat: number; path: number[] }
  | { type: 'built'; seat: number; square: number; level: number }
  | { type: 'jailed'; seat: number; rounds: number }
  | { type: 'served'; seat: number; left: number }
  | MoneyEvent<Reason>
  | OutEvent;

export interface PropertyView {
  kind: 'property';
  owner: number | null;
  level: number;
  /** With any fee. */
  price: number;
  /** The toll or fine for a visitor now, or once it is bought. */
  charge: number;
  /** The percentage of a toll that goes in tax, or of the price that makes the fine. */
  rate: number;
  /** Whether owning a neighbour has doubled the fine. */
  doubled: boolean;
}

export type SquareView = PropertyView | { kind: 'bank' | 'go'; pays: number } | { kind: 'jail' | 'bet' };

export interface BoardView extends View {
  columns: number;
  rows: number;
  squares: SquareView[];
  positions: number[];
  /** The turns that each seat has yet to miss. */
  jail: number[];
  /** The latest throw. */
  dice: number[];
  /** A balance above this wins. */
  goal?: number;
  lastRound?: number;
  topLevel?: number;
  /** Each seat's money and land together, where that is what wins. */
  worth?: number[];
}

/** What would happen on a square that the coming throw can reach. A board game's preview is a list of these. */
export interface Landing {
  square: number;
  points: number;
  effect: 'buy' | 'upgrade' | 'pay' | 'receive' | 'jail' | 'bet' | 'nothing';
  amount: number;
}
