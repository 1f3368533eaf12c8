import type { Notation, Roll } from '../../core/step.ts';
import { formatAnswer, parseAnswer } from '../board/answers.ts';
import type { BoardTypes } from '../board/game.ts';
import type { Answer, BoardEvent, BoardView, Offer, PropertyView, RollPrompt, SquareView } from '../board/types.ts';

const QUESTIONS = ['two-dice', 'buy', 'upgrade', 'bail'] as const;
export type LandQuestion = (typeof QUESTIONS)[number];

export interface LandOffer extends Offer<LandQuestion> {
  price: number;
  feeRate: number;
  /** Whether a yes buys or raises the square. Otherwise it pays for two dice or bail. */
  builds: boolean;
  /** The level that the square would have afterwards. */
  level: number;
  /** What the square would gain in worth, where land counts. */
  worthAdded?: number;
}

type PlotView = PropertyView & { level: number };
export type LandSquare = SquareView<PlotView>;

export interface LandView extends BoardView<PlotView> {
  lastRound?: number;
  topLevel: number;
  /** Each seat's money and land together, where land counts. */
  worth?: number[];
}

export type LandReason =
  'deposit' | 'fixedCost' | 'twoDice' | 'bail' | 'buy' | 'upgrade' | 'tollPaid' | 'tollReceived' | 'bank';
export type LandEvent =
  BoardEvent<LandQuestion, LandReason> | { type: 'raised'; seat: number; square: number; level: number };
type LandOrder = { kind: 'always' } | { kind: 'never' } | { kind: 'upTo'; level: number };

export interface LandTypes extends BoardTypes {
  setup: undefined;
  /** After so many `rounds`, the richest player wins. Under `landCounts`, land is part of being rich. */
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
      waiting: 'roll' | 'offer';
      offer: LandQuestion;
      ending: 'ruin' | 'roundLimit';
      payment: LandReason;
      fact:
        'costs' | 'free' | 'leaves' | 'reachesLand' | 'paysTolls' | 'paysNoToll' | 'misses' | 'charges' | 'staysFree';
      reason:
        | 'twoAvoidRuin'
        | 'oneAvoidsRuin'
        | 'diceAddTolls'
        | 'diceSaveNothing'
        | 'diceTooDear'
        | 'oneReachesBank'
        | 'oneReachesLand'
        | 'dodgeTolls'
        | 'twoReachBank'
        | 'twoReachLand'
        | 'needsBank'
        | 'bail'
        | 'shelter'
        | 'sitOut'
        | 'leavesNothing'
        | 'buildPays'
        | 'buildTooLate'
        | 'buildToCatchUp'
        | 'keepLead';
      rule:
        | 'dodgeNearTolls'
        | 'keepToOneDie'
        | 'neverBail'
        | 'bailForLand'
        | 'stayInJail'
        | 'stayLow'
        | 'buyEarly'
        | 'raiseEarly'
        | 'stopBuying'
        | 'stopRaising'
        | 'buyWhileRich'
        | 'raiseWhileRich'
        | 'stopBuyingWhenPoor'
        | 'stopRaisingWhenPoor';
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
