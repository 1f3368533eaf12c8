import type { Code, GameWith } from '../../core/codes.ts';
import type { MoneyEvent, OutEvent, PaymentCode } from '../../core/events.ts';
import type { Choice, Wait } from '../../core/prompt.ts';
import type { View } from '../../core/view.ts';

export interface Answer<Question extends Code<'offer'> = Code<'offer'>> {
  kind: 'answer';
  question: Question;
  yes: boolean;
}

export interface Offer<Question extends Code<'offer'> = Code<'offer'>> extends Choice {
  kind: 'offer';
  question: Question;
  square: number;
  balance: number;
  /** The total is the price with any fee added. */
  total: number;
  affordable: boolean;
  /** An offer is ruinous if paying would leave the player no money to go on with, which can end the game. */
  ruinous: boolean;
  /** `charge` is what the square would charge a visitor if the offer were accepted. */
  charge: number;
}

export interface RollPrompt extends Wait {
  kind: 'roll';
  /** `moves` is false for a die that moves no token, such as the die that settles a bet. */
  moves: boolean;
}

export type BoardEvent<Question extends Code<'offer'> = Code<'offer'>, Reason extends PaymentCode = PaymentCode> =
  | { type: 'turn'; seat: number }
  | { type: 'declined'; seat: number; question: Question }
  | { type: 'cannotPay'; seat: number; question: Question }
  /** `decides` is true for a die that can end the game, or put the seat out. */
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
  /** The price includes any fee. */
  price: number;
  /** `charge` is the toll or fine that a visitor pays now, or would pay once the square is bought. */
  charge: number;
  /** The rate is a percentage: in Land the tax on a toll, and in Casino the fine's share of the price. */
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
  /** `jail` counts the turns that each seat has yet to miss. */
  jail: number[];
  /** `dice` holds the faces of the latest throw. */
  dice: number[];
}

/** A Landing says what would happen on a square that the next throw can reach. A preview is a list of them. */
export interface Landing {
  square: number;
  points: number;
  effect: 'buy' | 'upgrade' | 'pay' | 'receive' | 'jail' | 'bet' | 'nothing';
  amount: number;
}
