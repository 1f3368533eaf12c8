import type { Notation, Roll } from '../../core/step.ts';
import { formatAnswer, parseAnswer } from '../board/answers.ts';
import type { BoardTypes } from '../board/game.ts';
import type { Answer, BoardEvent, Offer, RollPrompt } from '../board/types.ts';
import type { LandGame } from './game.ts';

const QUESTIONS = ['two-dice', 'buy', 'upgrade', 'bail'] as const;
export type LandQuestion = (typeof QUESTIONS)[number];

export type LandOffer = Offer<LandQuestion>;
export type LandReason =
  'deposit' | 'fixedCost' | 'twoDice' | 'bail' | 'buy' | 'upgrade' | 'tollPaid' | 'tollReceived' | 'bank';
export type LandEvent = BoardEvent<LandQuestion, LandReason>;
type LandOrder = { kind: 'always' } | { kind: 'never' } | { kind: 'upTo'; level: number };

export interface LandTypes extends BoardTypes {
  game: LandGame;
  setup: undefined;
  /** After so many `rounds`, the richest player wins. Under `landCounts`, land is part of being rich. */
  rules: { rounds?: number; landCounts?: boolean };
  step: Roll | Answer<LandQuestion>;
  wait: RollPrompt | LandOffer;
  choice: LandOffer;
  event: LandEvent;
  order: LandOrder;
}

export const LAND_NOTATION: Notation<Answer<LandQuestion>> = {
  parse: (words) => parseAnswer(QUESTIONS, words),
  format: formatAnswer,
};

declare module '../../core/codes.ts' {
  interface Games {
    land: {
      waiting: 'roll' | 'offer';
      question: LandQuestion;
      ending: 'ruin' | 'roundLimit';
      payment: LandReason;
      reason:
        | 'avoidRuin'
        | 'fewerTolls'
        | 'reachFree'
        | 'reachOwn'
        | 'reachBank'
        | 'diceTooDear'
        | 'diceSaveNothing'
        | 'bail'
        | 'shelter'
        | 'sitOut'
        | 'leavesNothing'
        | 'worthPays'
        | 'worthTooLate'
        | 'buildPays'
        | 'buildTooLate';
      habit:
        | 'passesLand'
        | 'buysLate'
        | 'passesRaising'
        | 'raisesLate'
        | 'buildsTooHigh'
        | 'stopsLow'
        | 'sparesDice'
        | 'wastesDice'
        | 'sparesBail'
        | 'wastesBail';
    };
  }
}
