// This file picks the reasons that explain the coach's advice. It has no part in choosing the advice.
import { joined, phraseWith, rulingOutAThird, strongest } from '../../../coach/advice.ts';
import type { Reason } from '../../../core/evaluator.ts';
import { turnsLeftFor } from '../pace.ts';
import { aboutTheOtherPlot, byForecast } from './forecast-reasons.ts';
import { plainArguments, TELLING } from './plain-reasons.ts';
import { leadGainOf, type Prospect, type Say } from './prospects.ts';
import { aboutTheNextTurn, aboutTheReply } from './turn-reasons.ts';

/** A second cause is told only if it is worth this many points. It takes more to push out what the forecast says. */
const WORTH_ADDING = { alone: 0.5, overForecast: 0.9 };
/** With this many turns left, any die is all but sure to finish a lap that one die can finish now. */
const TURNS_FOR_A_LAP = 3;

const comparing = (better: Prospect, worse: Prospect): Say => phraseWith({ face: better.face, otherFace: worse.face });

/** Picks the weightiest cause, and one about another turn if it is worth the `least` points, in the order of the turns. */
function causesOf(better: Prospect, worse: Prospect, faulted: Prospect[], least = Infinity): Reason[] {
  const say = comparing(better, worse);
  const { now, reply, later } = plainArguments(better, worse, say);
  const best = [
    [...now, ...aboutTheOtherPlot(better, worse, say)],
    [...reply, ...aboutTheReply(better, worse, say)],
    [...later, ...aboutTheNextTurn(better, worse, say)],
  ]
    .map((group) => strongest(group, better, faulted))
    .filter((cause) => cause !== undefined);
  const [first, second] = best.toSorted((a, b) => b[1] - a[1]);
  return best.filter((cause) => cause === first || (cause === second && cause[1] >= least)).map(([said]) => said);
}

export function explain(
  better: Prospect,
  worse: Prospect,
  faulted: Prospect[] = [],
  anyWillDo = false,
): Reason | undefined {
  const say = comparing(better, worse);
  const [fact, weight = 0] = strongest(Object.values(plainArguments(better, worse, say)).flat(), better, faulted) ?? [];
  // A small fact does not answer a player who can see that the other move gains more at once.
  if (fact && (anyWillDo || weight >= TELLING + Math.max(0, leadGainOf(worse) - leadGainOf(better)))) {
    const canLapWait = worse.pay > better.pay && turnsLeftFor(better.next, better.seat) >= TURNS_FOR_A_LAP;
    return canLapWait && better.effect !== 'ferry' ? joined([fact, say('lapCanWait', { pay: worse.pay })]) : fact;
  }

  const others = faulted.filter(({ face }) => face !== worse.face);
  function causesWorth(least?: number): Reason[] {
    const told = causesOf(better, worse, faulted, least);
    return told.length > 0 ? told : rulingOutAThird(worse, others, (...rest) => causesOf(better, ...rest).at(0));
  }
  // The forecast costs more than all the rest, so a review that only asks whether there is a reason tries it last.
  const enough = anyWillDo && joined(causesWorth());
  if (enough) return enough;

  const { source, size } = byForecast(better, worse, faulted, say) ?? {};
  const causes = causesWorth(source ? WORTH_ADDING.overForecast : WORTH_ADDING.alone);
  // Three sentences are as many as a player will read, and a size alone would explain nothing.
  const sentences = (source ? [...causes, source] : causes).slice(0, 2);
  return joined(size && sentences.length > 0 ? [...sentences, size] : sentences);
}
