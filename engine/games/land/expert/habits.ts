import { type PhraseParams, phrase } from '../../../coach/advice.ts';
import type { RuleOfThumb, Slip } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import { RING_SIZE } from '../constants.ts';
import type { LandOffer, LandTypes, LandView } from '../types.ts';
import { roundsToGo } from './forecasts.ts';
import { freePlots, tollOn } from './reasons.ts';

/** In each pair, the first habit is saying yes when no was better, and the second is saying no when yes was better. */
const HABITS = {
  'two-dice': ['wastesDice', 'sparesDice'],
  bail: ['wastesBail', 'sparesBail'],
  building: [
    ['buysLate', 'passesLand'],
    ['raisesLate', 'passesRaising'],
    ['buildsTooHigh', 'stopsLow'],
    ['buildsTooHigh', 'stopsLow'],
  ],
} as const;

export function classify({ question, level, builds, square }: LandOffer, view: LandView, yesIsBetter: boolean): Slip {
  const pair = question === 'two-dice' || question === 'bail' ? HABITS[question] : HABITS.building[level];
  const rounds = roundsToGo(view);
  // Building depends on the rounds left, and other choices on the squares ahead, so the outline holds one or the other.
  const outline = builds ? [level, Math.round(2 * Math.log2(Math.max(1, rounds)))] : [Math.floor(square / 3)];
  return {
    habit: pair[Number(yesIsBetter)],
    figures: { round: view.round },
    outline: [view.lastRound ?? 'full', ...outline],
  };
}

export const OPPOSITES = [HABITS['two-dice'], HABITS.bail, ...HABITS.building.slice(0, 3)];

// For each level, the rule of thumb is to build at or above `build`, and to decline at or below `pass`. QUICK measures
// the rounds left, and FULL measures the poorer player's money.
const QUICK = [
  { build: 30, pass: 20 },
  { build: 32, pass: 22 },
];
const FULL = [
  { build: 25_000, pass: -Infinity },
  { build: 25_000, pass: 8_000 },
  { build: 60_000, pass: 20_000 },
  { build: Infinity, pass: 30_000 },
];
const TOLLS_TO_DODGE = 3_000;
const TOLLS_TO_BEAR = 1_000;
const PLOTS = { bail: 16, stay: 4 };

export function ruleOfThumb(offer: LandOffer, view: LandView): RuleOfThumb<LandTypes['step']> | undefined {
  const { question, seat, square, level, affordable } = offer;
  const rule = <Of extends RuleOfThumb['code']>(
    yes: boolean,
    code: Of,
    ...params: PhraseParams<Of>
  ): RuleOfThumb<LandTypes['step']> => ({
    ...phrase(code, ...params),
    step: answer(offer, yes),
  });
  if (!affordable) return undefined;
  if (question === 'two-dice') {
    const tolls = (ahead: number[]): number =>
      ahead.reduce((sum, points) => sum + tollOn(view.squares[(square + points) % RING_SIZE], seat), 0);
    const dearer = tolls([1, 2, 3]) - tolls([7, 8, 9]);
    if (dearer >= TOLLS_TO_DODGE) return rule(true, 'dodgeNearTolls', { tolls: TOLLS_TO_DODGE });
    // Early in the full game, two dice are too often worth their price for the free land that they reach.
    const isSettled = view.lastRound !== undefined || freePlots(view) <= PLOTS.stay;
    const figures = { game: view.lastRound ? 'quick' : 'full', count: PLOTS.stay, tolls: TOLLS_TO_BEAR };
    return isSettled && dearer <= TOLLS_TO_BEAR ? rule(false, 'keepToOneDie', figures) : undefined;
  }
  if (question === 'bail') {
    if (view.lastRound) return rule(false, 'neverBail');
    if (freePlots(view) >= PLOTS.bail) return rule(true, 'bailForLand', { count: PLOTS.bail });
    return freePlots(view) <= PLOTS.stay ? rule(false, 'stayInJail', { count: PLOTS.stay }) : undefined;
  }
  if (view.lastRound) {
    if (level >= QUICK.length) return rule(false, 'stayLow');
    const { build, pass } = QUICK[level];
    if (roundsToGo(view) >= build) return rule(true, level === 0 ? 'buyEarly' : 'raiseEarly', { rounds: build });
    return roundsToGo(view) <= pass
      ? rule(false, level === 0 ? 'stopBuying' : 'stopRaising', { rounds: pass })
      : undefined;
  }
  const [{ build, pass }, least] = [FULL[level], Math.min(...view.scores)];
  if (least >= build) return rule(true, level === 0 ? 'buyWhileRich' : 'raiseWhileRich', { level, money: build });
  return least <= pass ? rule(false, 'stopRaisingWhenPoor', { level, money: pass }) : undefined;
}
