// Facts say what one option does now, what it leaves and what it costs.
import { phrase } from '../../../coach/advice.ts';
import type { Fact } from '../../../core/evaluator.ts';
import { tollOf } from '../position.ts';
import { leastToll, type Prospect } from './prospects.ts';

function gainsOf({ effect, gain, loss, guards, street, next }: Prospect): Fact {
  if (effect === 'claim') return phrase('scoresPlot', { gain, count: street });
  if (effect === 'take') return phrase('takesPlot', { gain });
  if (effect === 'buyOut') return phrase('buysPlot', { gain, loss });
  if (guards > 0 && next.buyOuts) return phrase('guardsPoints', { count: guards });
  if (effect === 'house') return phrase('buildsHouse', { toll: tollOf(street, true) });
  return phrase(effect === 'ferry' ? 'movesAgain' : 'scoresNothing');
}

function risksOf({ effect, leavesGain: count, leavesFerry }: Prospect): Fact {
  return phrase(effect === 'ferry' ? 'thenScores' : leavesFerry ? 'leavesFerry' : 'leavesGain', { count });
}

function coinsOf(prospect: Prospect): Fact[] {
  const { effect, pay, toll: count } = prospect;
  if (effect === 'toll' && count === 0) return [phrase('unpaidToll')];
  const now = phrase(pay > 0 ? 'lapAndToll' : 'coinsInToll', { pay, count });
  // A ferry never charges a toll, so the fact tells instead of any toll that the move after the ferry cannot avoid.
  if (effect !== 'ferry' || leastToll(prospect) === 0) return [now];
  return [...(pay > 0 ? [now] : []), phrase('thenTolls', { toll: leastToll(prospect) })];
}

export function facts(prospect: Prospect): Fact[] {
  return [gainsOf(prospect), ...(prospect.leaves.length > 0 ? [risksOf(prospect)] : []), ...coinsOf(prospect)];
}
