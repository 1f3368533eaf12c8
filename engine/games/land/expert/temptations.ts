import type { Temptation } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import { OPENING_MONEY } from '../constants.ts';
import type { LandOffer, LandTypes, LandView } from '../types.ts';
import { overThrows } from './forecasts.ts';

// These are the lures of building each level. With no end in sight, nearly everyone builds. In the quick game, bare
// land's toll looks poor beside its price, and only a high toll dazzles.
const BUILDING = { full: [3.5, 3.5, 2, 1], quick: [-1, 0, 1, 1] };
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
  if (offer.builds) return BUILDING[view.lastRound ? 'quick' : 'full'][offer.level];
  return offer.question === 'bail' || landsBetterWithTwo(offer, view) ? HURRYING : -HURRYING;
}

export function temptations(offer: LandOffer, view: LandView): Temptation<LandTypes['step']>[] {
  const declining = { step: answer(offer, false), lure: 0 };
  if (!offer.affordable || offer.ruinous) return [declining];
  return [declining, { step: answer(offer, true), lure: lureOfYes(offer, view) }];
}

const shareOfMoneyLeft = ({ scores }: LandView): number => Math.min(...scores, OPENING_MONEY) / OPENING_MONEY;

/** Timidity costs the most in the quick game's first rounds, and greed as the full game's money runs out. */
export function difficulty(view: LandView): number {
  const { round, lastRound } = view;
  if (lastRound) return 0.55 * Math.max(0, 1 - round / 20);
  return 2 * (0.5 - shareOfMoneyLeft(view));
}

/** In the full game, a slip costs little while both purses are full. */
export const forgiveness = (view: LandView): number => (view.lastRound ? 1 : 0.6 + 0.75 * shareOfMoneyLeft(view));
