// What the games on a ring have in common.
import type { Code, GameWith } from '../../core/codes.ts';
import type { MoneyEvent, OutEvent, PaymentCode } from '../../core/events.ts';
import type { Choice, Wait } from '../../core/prompt.ts';
import type { View } from '../../core/view.ts';

export interface Answer<Question extends Code<'offer'> = Code<'offer'>> {
  kind: 'answer';
  question: Question;
  yes: boolean;
}

/** A yes or no with its whole price. */
export interface Offer<Question extends Code<'offer'> = Code<'offer'>> extends Choice {
  kind: 'offer';
  question: Question;
  square: number;
  balance: number;
  /** The price with any fee. */
  total: number;
  affordable: boolean;
  /** Paying would leave nothing to go on with, which can end the game. */
  ruinous: boolean;
  /** What the square would charge a visitor afterwards. */
  charge: number;
}

export interface RollPrompt extends Wait {
  kind: 'roll';
  /** False for a die that moves no token. */
  moves: boolean;
}

export type BoardEvent<Question extends Code<'offer'> = Code<'offer'>, Reason extends PaymentCode = PaymentCode> =
  | { type: 'turn'; seat: number }
  | { type: 'declined'; seat: number; question: Question }
  | { type: 'cannotPay'; seat: number; question: Question }
  /** A die that `decides` can end the game, or put its seat out. */
  | { type: 'rolled'; seat: number; faces: number[]; moves: boolean; decides?: boolean }
  | { type: 'moved'; seat: number; path: number[] }
  | { type: 'bought'; seat: number; square: number }
  | { type: 'jailed'; seat: number; rounds: number }
  | { type: 'served'; seat: number; left: number }
  | MoneyEvent<Reason>
  | OutEvent;

export interface PropertyView {
  kind: 'property';
  owner: number | null;
  /** With any fee. */
  price: number;
  /** The toll or fine for a visitor now, or once it is bought. */
  charge: number;
  /** The percentage of a toll that goes in tax, or of the price that makes the fine. */
  rate: number;
}

export type SquareView<Property = PropertyView> =
  Property | { kind: 'bank' | 'go'; pays: number } | { kind: 'jail' | 'bet' };

export type BoardGameId = GameWith<'offer'>;

export interface BoardView<Property = PropertyView> extends View {
  game: BoardGameId;
  columns: number;
  rows: number;
  squares: SquareView<Property>[];
  positions: number[];
  /** The turns that each seat has yet to miss. */
  jail: number[];
  /** The latest throw. */
  dice: number[];
}

/** What would happen on a square that the coming throw can reach. A board game's preview is a list of these. */
export interface Landing {
  square: number;
  points: number;
  effect: 'buy' | 'upgrade' | 'pay' | 'receive' | 'jail' | 'bet' | 'nothing';
  amount: number;
}
