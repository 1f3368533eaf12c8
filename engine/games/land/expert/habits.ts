import type { Slip } from '../../../core/evaluator.ts';
import type { LandOffer, LandView } from '../types.ts';
import { roundsToGo } from './forecasts.ts';

/** Of someone who said yes when no was better, and of someone who said no when yes was. */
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
  // A building turns on the time that is left, and a throw on the squares ahead.
  const outline = builds ? [level, Math.round(2 * Math.log2(Math.max(1, rounds)))] : [Math.floor(square / 3)];
  return { habit: pair[Number(yesIsBetter)], figures: { rounds }, outline: [view.lastRound ?? 'full', ...outline] };
}
