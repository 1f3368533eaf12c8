import type { Notation, Roll } from '../../core/step.ts';
import { formatAnswer, parseAnswer } from '../board/answers.ts';
import type { BoardTypes } from '../board/game.ts';
import type { Answer, BoardEvent, BoardView, Offer, PropertyView, RollPrompt, SquareView } from '../board/types.ts';

const QUESTIONS = ['two-dice', 'buy', 'upgrade', 'bail'] as const;
export type LandQuestion = (typeof QUESTIONS)[number];

export interface LandOffer extends Offer<LandQuestion> {
  price: number;
  feeRate: number;
  /** `builds` is true if a yes buys or upgrades the square, and false if it pays for two dice or for bail. */
  builds: boolean;
  /** `level` is the level that the square would have after a yes. */
  level: number;
  /** `worthAdded` is what a yes would add to the square's worth. It is set only if land counts towards winning. */
  worthAdded?: number;
}

type PlotView = PropertyView & { level: number };
export type LandSquare = SquareView<PlotView>;

export interface LandView extends BoardView<PlotView> {
  lastRound?: number;
  topLevel: number;
  /** `worth` is each seat's money and land together. It is set only if land counts towards winning. */
  worth?: number[];
  openingMoney: number;
  /** Each entry lists the dear squares that a seat's next throw can reach, nearest first. */
  dearAhead: number[][];
}

export type LandReason =
  'deposit' | 'fixedCost' | 'twoDice' | 'bail' | 'buy' | 'upgrade' | 'tollPaid' | 'tollReceived' | 'bank';
export type LandEvent =
  BoardEvent<LandQuestion, LandReason> | { type: 'raised'; seat: number; square: number; level: number };
type LandOrder = { kind: 'always' } | { kind: 'never' } | { kind: 'upTo'; level: number };

export interface LandTypes extends BoardTypes {
  setup: undefined;
  /** After this many `rounds`, the richest player wins. With `landCounts`, land counts as well as money. */
  rules: { rounds?: number; landCounts?: boolean };
  step: Roll | Answer<LandQuestion>;
  wait: RollPrompt | LandOffer;
  choice: LandOffer;
  event: LandEvent;
  view: LandView;
  order: LandOrder;
}

export const LAND_NOTATION: Notation<Answer<LandQuestion>> = {
  parse: (words) => parseAnswer(QUESTIONS, words),
  format: formatAnswer,
};

declare module '../../core/codes.ts' {
  interface Games {
    land: {
      offer: LandQuestion;
      ending: 'ruin' | 'roundLimit';
      payment: LandReason;
    };
  }
}
