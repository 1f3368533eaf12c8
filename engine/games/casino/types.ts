import type { Choice } from '../../core/prompt.ts';
import { parseWholeNumber, type Notation, type Roll } from '../../core/step.ts';
import { formatAnswer, parseAnswer } from '../board/answers.ts';
import type { BoardTypes } from '../board/game.ts';
import type { Answer, BoardEvent, BoardView, Offer, PropertyView, RollPrompt } from '../board/types.ts';

const QUESTIONS = ['buy', 'bet'] as const;
type Question = (typeof QUESTIONS)[number];

export const CALLS = ['high', 'low'] as const;
export type Call = (typeof CALLS)[number];

export interface Bet {
  kind: 'bet';
  amount: number;
  call: Call;
}

export interface BetPrompt extends Choice {
  kind: 'bet';
  question: 'bet';
  square: number;
  smallestBet: number;
  /** The balance is also the largest allowed bet. A player who bets all of it and loses is out. */
  balance: number;
  /** A player who calls the die rightly gains their bet times the payout. */
  payout: number;
  /** `winningBet` is the smallest bet that ends the game if it is won. It may be more than the balance. */
  winningBet: number;
  /** The presets are the stakes that people commonly choose. */
  presets: Record<'hundred' | 'quarter' | 'half' | 'all', number>;
}

export type CasinoReason = 'deposit' | 'buy' | 'go' | 'finePaid' | 'fineReceived' | 'betWon' | 'betLost';
export type CasinoEvent =
  BoardEvent<Question, CasinoReason> | { type: 'bet'; seat: number; amount: number; call: Call };
export type CasinoChoice = Offer<'buy'> | BetPrompt;
export type CasinoStep = Roll | Answer<Question> | Bet;
export type CasinoOrder =
  { kind: 'always' } | { kind: 'never' } | { kind: 'bet'; size: 'hundred' | 'quarter' | 'half'; call: Call };

/** `doubled` is true if the fine is doubled because the square's owner also owns a neighbouring square. */
export type ShopView = PropertyView & { doubled: boolean };

export interface CasinoView extends BoardView<ShopView> {
  /** A player wins when their balance is above the goal. */
  goal: number;
  payout: number;
  /** Each entry is the largest bet that a seat has made, or null if the seat has not yet been to a Casino. */
  largestBets: (number | null)[];
  /** Each call is right if the casino's die shows one of its faces. */
  winningFaces: Record<Call, number[]>;
  /** The stake is what the mover has bet in this turn, or 0. */
  stake: number;
  /** This is true if one throw from where the mover stands can reach a Casino. */
  casinoInReach: boolean;
  /** This is true if the mover has staked everything, or a fine or a bonus could be enough to ruin someone or to win. */
  onBrink: boolean;
  /** This is the seat whose balance is above the goal, if there is one. */
  pastGoal: number | null;
}

export interface CasinoTypes extends BoardTypes {
  /** The price is null for the corner squares, which cannot be bought. */
  setup: { prices: (number | null)[] };
  /** Under `evenMoney`, a right call gains the bet once and not twice. A balance above the `goal` wins. */
  rules: { evenMoney?: boolean; goal?: number };
  step: CasinoStep;
  wait: RollPrompt | CasinoChoice;
  choice: CasinoChoice;
  event: CasinoEvent;
  view: CasinoView;
  order: CasinoOrder;
}

export const CASINO_NOTATION: Notation<Answer<Question> | Bet> = {
  parse(words) {
    const [amount, call] = [parseWholeNumber(words[1]), CALLS.find((name) => name === words[2])];
    if (words[0] === 'bet' && words.length === 3 && amount !== undefined && call) return { kind: 'bet', amount, call };
    return parseAnswer(QUESTIONS, words);
  },
  format: (step) => (step.kind === 'bet' ? `bet ${step.amount} ${step.call}` : formatAnswer(step)),
};

declare module '../../core/codes.ts' {
  interface Games {
    casino: {
      offer: Question;
      ending: 'ruin' | 'goal';
      payment: CasinoReason;
    };
  }
}
