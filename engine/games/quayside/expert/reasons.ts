// This file picks the reasons that explain the coach's advice. It has no part in choosing the advice.
import { phraseWith, strongest } from '../../../coach/advice.ts';
import type { Reason } from '../../../core/evaluator.ts';
import { turnsLeftFor } from '../pace.ts';
import { aboutTheOtherPlot, byForecast } from './forecast-reasons.ts';
import { plainArguments, TELLING } from './plain-reasons.ts';
import { leadGainOf, type Arguments, type Prospect } from './prospects.ts';
import { aboutTheNextTurn, aboutTheReply } from './turn-reasons.ts';

/** A second cause is told only if it is worth this many points. */
const WORTH_ADDING = 0.6;
/** With this many turns left, any die is all but sure to finish a lap that one die can finish now. */
const TURNS_FOR_A_LAP = 3;

/** Picks the two weightiest causes, each from another group, and keeps the groups' order. */
function causesAmong(groups: Arguments[], better: Prospect, faulted: Prospect[]): Reason[] {
  const best = groups.map((group) => strongest(group, better, faulted)).filter((cause) => cause !== undefined);
  const [first, second] = best.toSorted((a, b) => b[1] - a[1]);
  return best
    .filter((cause) => cause === first || (cause === second && cause[1] >= WORTH_ADDING))
    .map(([said]) => said);
}

function sentencesFor(better: Prospect, worse: Prospect, faulted: Prospect[], anyWillDo: boolean): Reason[] {
  const say = phraseWith({ face: better.face, otherFace: worse.face });
  const { now, reply, later } = plainArguments(better, worse, say);
  const [fact, weight = 0] = strongest([...now, ...reply, ...later], better, faulted) ?? [];
  // A small fact does not answer a player who can see that the other move gains more at once.
  if (fact && (anyWillDo || weight >= TELLING + Math.max(0, leadGainOf(worse) - leadGainOf(better)))) {
    const canLapWait = worse.pay > better.pay && turnsLeftFor(better.next, better.seat) >= TURNS_FOR_A_LAP;
    return canLapWait && better.effect !== 'ferry' ? [fact, say('lapCanWait', { pay: worse.pay })] : [fact];
  }

  const groups = [
    [...now, ...aboutTheOtherPlot(better, worse, say)],
    [...reply, ...aboutTheReply(better, worse, say)],
    [...later, ...aboutTheNextTurn(better, worse, say)],
  ];
  const causes = causesAmong(groups, better, faulted);
  const { source, size } = byForecast(better, worse, faulted, say) ?? {};
  // Three sentences are as many as a player will read, and a size alone would explain nothing.
  const told = (source ? [...causes, source] : causes).slice(0, 2);
  return size && told.length > 0 ? [...told, size] : told;
}

export function explain(
  better: Prospect,
  worse: Prospect,
  faulted: Prospect[] = [],
  anyWillDo = false,
): Reason | undefined {
  const sentences = sentencesFor(better, worse, faulted, anyWillDo);
  return sentences.length > 1 ? { ...sentences[0], also: sentences.slice(1) } : sentences.at(0);
}
