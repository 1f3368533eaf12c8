import type { Temptation } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import type { LandOffer, LandTypes, LandView } from '../types.ts';
import { overThrows } from './forecasts.ts';

/** This is the lure of building each level. Bare land's toll looks poor beside its price, and a high toll dazzles. */
const BUILDING = [-1, 0, 1, 1];
/** Bail always tempts a little, and so do two dice whenever they would land better than one, price aside. */
const HURRYING = 0.2;

function landsBetterWithTwo({ seat }: LandOffer, view: LandView): boolean {
  const [oneDie, twoDice] = overThrows(view, (square) => {
    if (square.kind !== 'property') return 'pays' in square ? square.pays : 0;
    return square.owner === null || square.owner === seat ? 0 : -square.charge;
  });
  return twoDice > oneDie;
}

function lureOfYes(offer: LandOffer, view: LandView): number {
  if (offer.builds) return BUILDING[offer.level];
  return offer.question === 'bail' || landsBetterWithTwo(offer, view) ? HURRYING : -HURRYING;
}

export function temptations(offer: LandOffer, view: LandView): Temptation<LandTypes['step']>[] {
  const declining = { step: answer(offer, false), lure: 0 };
  if (!offer.affordable || offer.ruinous) return [declining];
  return [declining, { step: answer(offer, true), lure: lureOfYes(offer, view) }];
}
