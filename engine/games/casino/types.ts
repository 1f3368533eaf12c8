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
  /** The largest bet, and the one whose loss ends the game. */
  balance: number;
  /** A right call gains the bet times this. */
  payout: number;
  /** The smallest bet whose win ends the game. It may be more than the balance. */
  winningBet: number;
  /** The sizes that people reach for. */
  presets: Record<'hundred' | 'quarter' | 'half' | 'all', number>;
}

export type CasinoReason = 'deposit' | 'buy' | 'go' | 'finePaid' | 'fineReceived' | 'betWon' | 'betLost';
export type CasinoEvent =
  BoardEvent<Question, CasinoReason> | { type: 'bet'; seat: number; amount: number; call: Call };
export type CasinoChoice = Offer<'buy'> | BetPrompt;
export type CasinoStep = Roll | Answer<Question> | Bet;
export type CasinoOrder =
  { kind: 'always' } | { kind: 'never' } | { kind: 'bet'; size: 'hundred' | 'quarter' | 'half'; call: Call };

/** `doubled` if owning a neighbour has doubled the fine. */
export type ShopView = PropertyView & { doubled: boolean };

export interface CasinoView extends BoardView<ShopView> {
  /** A balance above this wins. */
  goal: number;
  /** A right call gains the bet times this. */
  payout: number;
  /** The most that each seat has staked at once. Null until it has been to a Casino. */
  largestBets: (number | null)[];
}

export interface CasinoTypes extends BoardTypes {
  /** Null at the corners. */
  setup: { prices: (number | null)[] };
  /** Under `evenMoney` a right call gains the bet once, not twice. A balance above the `goal` wins. */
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
      fault: 'pricesMissing' | 'priceCount' | 'priceOnCorner' | 'priceRange' | 'alteredPrice';
      waiting: 'roll' | 'offer' | 'bet';
      offer: Question;
      ending: 'ruin' | 'goal';
      payment: CasinoReason;
      fact:
        | 'costs'
        | 'free'
        | 'leaves'
        | 'ifRight'
        | 'ifRightWins'
        | 'ifWrong'
        | 'ifWrongLoses'
        | 'keeps'
        | 'fines'
        | 'staysFree';
      reason:
        | 'betToWin'
        | 'allInToWin'
        | 'betMore'
        | 'enoughToWin'
        | 'stayAlive'
        | 'keepSome'
        | 'ruinous'
        | 'finesPay'
        | 'keepStake';
      rule: 'betJustEnough' | 'betTwoThirds' | 'betAThird' | 'passNearTheEnd' | 'buyInALongGame';
      habit: 'betsSmall' | 'betsLarge' | 'buysDear' | 'passesShops';
    };
  }
}
