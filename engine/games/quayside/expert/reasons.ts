// This file explains the coach's advice with facts that a player can check. It has no part in choosing the advice.
import { phrase, phraseWith, type PhraseWith, strongest, type Argument } from '../../../coach/advice.ts';
import { sum } from '../../../coach/chances.ts';
import type { Fact, Reason } from '../../../core/evaluator.ts';
import { LAP_PAY, streetThrough, tollOf } from '../position.ts';
import { lapsToCome, turnsLeftFor } from '../pace.ts';
import { largestGain, swingOf, type Prospect } from './prospects.ts';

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

const leastToll = ({ leaves }: Prospect): number => Math.min(...leaves.map(({ toll }) => toll));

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

type Say = PhraseWith<'face' | 'other'>;

// In the next four functions, the number beside each reason is roughly how many points it is worth.

function forScoringNow(a: Prospect, b: Prospect, say: Say): (Argument | false)[] {
  const gains = { gain: a.gain, count: b.gain };
  const isTaking = a.effect === 'take' && b.loss === 0 && a.gain >= b.gain;
  const lapsOf = ({ next, seat, square, pay }: Prospect): number =>
    pay + LAP_PAY * lapsToCome(turnsLeftFor(next, seat), square);
  return [
    isTaking && [say('takesIt', gains), a.gain - b.gain + 1.5],
    a.effect !== 'buyOut' &&
      (b.effect === 'house'
        ? [say('plotOverHouse', gains), a.gain]
        : [say(a.street > 1 ? 'makesStreet' : 'newPlot', { ...gains, street: a.street }), a.gain - b.gain]),
    b.effect !== 'buyOut' && [say('avoidsToll', { toll: b.toll, count: a.toll }), 1.5 * (b.toll - a.toll)],
    a.pay > b.pay && [say('finishesLap', { pay: a.pay }), lapsOf(a) - lapsOf(b)],
    a.pay === b.pay &&
      a.face > b.face && [say('goesFurther', { count: a.face - b.face, pay: LAP_PAY }), lapsOf(a) - lapsOf(b) - 0.1],
  ];
}

function forBuyOuts(a: Prospect, b: Prospect, say: Say): (Argument | false)[] {
  if (!a.next.buyOuts) return [];
  const swings = { swing: swingOf(a), otherSwing: swingOf(b) };
  return [
    a.effect === 'buyOut' &&
      swings.swing > 0 && [
        say('buysIt', { ...swings, toll: a.toll, gain: a.gain, loss: a.loss }),
        swings.swing - swings.otherSwing,
      ],
    a.effect !== 'buyOut' &&
      b.effect === 'buyOut' && [say('tooDear', { ...swings, toll: b.toll }), swings.swing - swings.otherSwing],
    a.guards > 1 && [say('guardsStreet', { loss: a.guards, count: b.guards }), 0.5 * (a.guards - b.guards)],
    b.leavesLoss > 1 && [
      say('sparesStreet', { loss: b.leavesLoss, count: a.leavesLoss }),
      0.7 * (b.leavesLoss - a.leavesLoss),
    ],
  ];
}

function forTheOthers(a: Prospect, b: Prospect, say: Say): (Argument | false)[] {
  if (a.leaves.length === 0) return [];
  const isLoneAfter = ({ next }: Prospect): boolean => streetThrough(next.plots[a.seat], a.square) === 1;
  return [
    [say('leavesLess', { count: a.leavesGain, gain: b.leavesGain }), 0.7 * (b.leavesGain - a.leavesGain)],
    b.leavesLoss > 0 && a.leavesLoss === 0 && [say('sparesPlot'), 1.3],
    b.leavesFerry && !a.leavesFerry && [say('withholdsFerry'), 1],
    leastToll(b) === 0 && a.leavesGain === 0 && [say('leavesOnlyTolls'), leastToll(a)],
    a.denies > 1 &&
      a.effect !== 'buyOut' && [say('blocks', { gain: a.denies }), 0.4 * (a.denies - Math.max(1, b.denies))],
    a.effect === 'house' && isLoneAfter(b) && [say('guardsPlot'), 1.2],
    a.effect === 'house' && a.street > 1 && [say('doublesToll', { toll: tollOf(a.street, true) }), 0.2 * a.street],
  ];
}

function forLaterTurns(a: Prospect, b: Prospect, say: Say): (Argument | false)[] {
  if (turnsLeftFor(a.next, a.seat) === 0) return [];
  const areNew = a.gain > 0 && b.gain > 0;
  const [plots, otherPlots] = [a, b].map(({ ahead }) => ahead.filter(({ gain }) => gain > 0).length);
  const [tolls, otherTolls] = [a, b].map(({ ahead }) => sum(ahead.map(({ toll }) => toll)));
  const [gain, otherGain] = [a, b].map(({ ahead }) => largestGain(ahead));
  return [
    areNew &&
      a.withOneMore > a.street && [
        say('oneMoreJoins', { street: a.withOneMore, otherStreet: b.withOneMore }),
        a.withOneMore - b.withOneMore,
      ],
    areNew && [say('moreRoom', { room: a.room, otherRoom: b.room }), 0.4 * (a.room - b.room)],
    [say('gainAhead', { gain, count: otherGain }), 0.3 * (gain - otherGain)],
    [say('plotsAhead', { count: plots, otherCount: otherPlots }), 0.25 * (plots - otherPlots)],
    !a.next.buyOuts && [say('tollsAhead', { tolls, otherTolls }), 0.1 * (otherTolls - tolls)],
  ];
}

/** A ferry scores nothing itself, so the other die is compared with the move that would follow the ferry. */
function aboutFerry(a: Prospect, b: Prospect, say: Say): Reason | undefined {
  if (a.effect === 'ferry') {
    const isNoWorse = a.leavesGain > 0 && a.leavesGain >= b.gain;
    return say(isNoWorse ? 'ferryThenScores' : 'ferryAndAgain', { gain: a.leavesGain, count: b.gain });
  }
  if (a.next.buyOuts && a.guards > 1) return say('guardsStreet', { loss: a.guards, count: 0 });
  if (a.gain > b.leavesGain) return say('beatsFerry', { gain: a.gain, count: b.leavesGain });
  if (b.leavesGain === 0 && b.leaves.every(({ toll }) => toll > a.toll)) return say('ferryIntoTolls');
  return a.gain > 0 && a.face < b.face && turnsLeftFor(a.next, a.seat) > 0
    ? say('ferryCanWait', { gain: a.gain })
    : undefined;
}

export function explain(better: Prospect, worse: Prospect): Reason | undefined {
  const say = phraseWith({ face: better.face, other: worse.face });
  if (better.effect === 'ferry' || worse.effect === 'ferry') return aboutFerry(better, worse, say);
  return strongest(
    [forScoringNow, forBuyOuts, forTheOthers, forLaterTurns].flatMap((argue) => argue(better, worse, say)),
  );
}
