// These reasons rest on facts that a player can check on the table.
import { sum } from '../../../coach/chances.ts';
import { LAP_PAY, streetThrough, tollOf } from '../position.ts';
import { lapsToCome, turnsLeftFor } from '../pace.ts';
import {
  chanceToWin,
  largestGain,
  leadGainOf,
  leastToll,
  placeOf,
  swingOf,
  type Arguments,
  type Prospect,
  type Say,
} from './prospects.ts';

/** A fact worth fewer points than this is seldom the real cause of a mistake, so more is told with it. */
export const TELLING = 1;

const isFerry = ({ effect }: Prospect): boolean => effect === 'ferry';
/** A ferry scores nothing itself, so it is credited with the best of the dice that it leaves. */
const scoreOf = (option: Prospect): number => (isFerry(option) ? option.leavesGain : option.gain);
/** The dice that a ferry leaves are the player's own, so it cannot be praised for what it leaves to the next. */
const unlessFerry = (merit: (option: Prospect) => number) => (option: Prospect) =>
  isFerry(option) ? -Infinity : merit(option);

// In the functions below, the number beside each reason is roughly how many points it is worth.

function forScoringNow(a: Prospect, b: Prospect, say: Say): Arguments {
  const gains = { gain: a.gain, count: b.gain };
  const isTaking = a.effect === 'take' && b.loss === 0 && a.gain >= b.gain;
  const lapsOf = ({ next, seat, square, pay }: Prospect): number =>
    pay + LAP_PAY * lapsToCome(turnsLeftFor(next, seat), square);
  const code = b.effect === 'house' ? 'plotOverHouse' : a.street > 1 ? 'makesStreet' : 'newPlot';
  return [
    isTaking && [say('takesIt', gains), a.gain - b.gain + 1.5, (option) => scoreOf(option) + option.loss],
    a.effect !== 'buyOut' && [say(code, { ...gains, street: a.street }), a.gain - b.gain, scoreOf],
    b.effect !== 'buyOut' && [
      say('avoidsToll', { toll: b.toll, count: a.toll }),
      1.5 * (b.toll - a.toll),
      ({ toll }) => -toll,
    ],
    a.pay > b.pay && [say('finishesLap', { pay: a.pay }), lapsOf(a) - lapsOf(b), ({ pay }) => pay],
  ];
}

function forBuyOuts(a: Prospect, b: Prospect, say: Say): Arguments {
  if (!a.next.buyOuts) return [];
  const swings = { swing: swingOf(a), otherSwing: swingOf(b) };
  const more = swings.swing - swings.otherSwing;
  return [
    a.effect === 'buyOut' &&
      swings.swing > 0 && [say('buysIt', { ...swings, toll: a.toll, gain: a.gain, loss: a.loss }), more, leadGainOf],
    a.effect !== 'buyOut' && b.effect === 'buyOut' && [say('tooDear', { ...swings, toll: b.toll }), more, leadGainOf],
    forGuarding(a, b, say),
  ];
}

function forGuarding(a: Prospect, b: Prospect, say: Say): Arguments[number] {
  return (
    a.next.buyOuts &&
    a.guards > 1 && [
      say('guardsStreet', { loss: a.guards, count: b.guards }),
      0.5 * (a.guards - b.guards),
      ({ guards }) => guards,
    ]
  );
}

/** Compares how often the next player could take the plot that each move wins. */
function forKeeping(a: Prospect, b: Prospect, say: Say): Arguments {
  if (a.gain === 0 || b.gain === 0 || a.leaves.length === 0) return [];
  const riskOf = ({ next, left, square, gain }: Prospect): number =>
    gain > 0 ? Math.round(100 * chanceToWin(next, left, square)) : Infinity;
  const [chance, otherChance] = [a, b].map(riskOf);
  const places = { place: placeOf(a), otherPlace: placeOf(b) };
  return [
    [say('saferPlot', { ...places, chance, otherChance }), (otherChance - chance) / 50, (option) => -riskOf(option)],
  ];
}

function forTheOthers(a: Prospect, b: Prospect, say: Say): Arguments {
  if (a.leaves.length === 0) return [];
  const isLoneAfter = ({ next }: Prospect): boolean => streetThrough(next.plots[a.seat], a.square) === 1;
  const tollRaised = ({ effect, street }: Prospect): number => (effect === 'house' ? street : 0);
  return [
    [
      say('leavesLess', { count: a.leavesGain, gain: b.leavesGain }),
      0.7 * (b.leavesGain - a.leavesGain),
      unlessFerry(({ leavesGain }) => -leavesGain),
    ],
    b.leavesLoss > 1 && [
      say('sparesStreet', { loss: b.leavesLoss, count: a.leavesLoss }),
      0.7 * (b.leavesLoss - a.leavesLoss),
      unlessFerry(({ leavesLoss }) => -leavesLoss),
    ],
    b.leavesLoss > 0 && a.leavesLoss === 0 && [say('sparesPlot'), 1.3, ({ leavesLoss }) => -leavesLoss],
    b.leavesFerry && !a.leavesFerry && [say('withholdsFerry'), 1, ({ leavesFerry }) => -leavesFerry],
    leastToll(b) === 0 && a.leavesGain === 0 && [say('leavesOnlyTolls'), leastToll(a), unlessFerry(leastToll)],
    a.denies > 1 &&
      a.effect !== 'buyOut' && [
        say('blocks', { gain: a.denies }),
        0.4 * (a.denies - Math.max(1, b.denies)),
        ({ denies }) => denies,
      ],
    a.effect === 'house' && b.effect !== 'house' && isLoneAfter(b) && [say('guardsPlot'), 1.2, () => 0],
    a.effect === 'house' &&
      a.street > 1 && [
        say('doublesToll', { toll: tollOf(a.street, true) }),
        0.2 * (a.street - tollRaised(b)),
        tollRaised,
      ],
  ];
}

function forLaterTurns(a: Prospect, b: Prospect, say: Say): Arguments {
  if (turnsLeftFor(a.next, a.seat) === 0) return [];
  const areNew = a.gain > 0 && b.gain > 0;
  const plotsAhead = ({ ahead }: Prospect): number => ahead.filter(({ gain }) => gain > 0).length;
  const tollsAhead = ({ ahead }: Prospect): number => sum(ahead.map(({ toll }) => toll));
  const gainAhead = ({ ahead }: Prospect): number => largestGain(ahead);
  const [[plots, otherPlots], [tolls, otherTolls], [gain, otherGain]] = [plotsAhead, tollsAhead, gainAhead].map(
    (measure) => [a, b].map(measure),
  );
  return [
    areNew &&
      a.withOneMore > a.street && [
        say('oneMoreJoins', { street: a.withOneMore, otherStreet: b.withOneMore }),
        0.5 * (a.withOneMore - b.withOneMore),
        ({ withOneMore }) => withOneMore,
      ],
    areNew && [say('moreRoom', { room: a.room, otherRoom: b.room }), 0.4 * (a.room - b.room), ({ room }) => room],
    areNew &&
      a.openEnds === 2 && [
        say('growsBothWays', { place: placeOf(a), otherPlace: placeOf(b), count: b.openEnds }),
        0.45 * (a.openEnds - b.openEnds),
        ({ openEnds }) => openEnds,
      ],
    [say('gainAhead', { gain, count: otherGain }), 0.3 * (gain - otherGain), gainAhead],
    [say('plotsAhead', { count: plots, otherCount: otherPlots }), 0.25 * (plots - otherPlots), plotsAhead],
    !a.next.buyOuts && [
      say('tollsAhead', { tolls, otherTolls }),
      0.1 * (otherTolls - tolls),
      (option) => -tollsAhead(option),
    ],
  ];
}

function forFerry(a: Prospect, b: Prospect, say: Say): Arguments {
  const [next, more] = [a.leavesBest, a.leavesSwing - swingOf(b)];
  const swings = { swing: a.leavesSwing, otherSwing: swingOf(b) };
  const nextFace = String(next?.face);
  const isLapToCome = lapsToCome(turnsLeftFor(b.next, b.seat), b.square) > 1 / 2;
  const further = next && isLapToCome ? Math.max(0, a.face + next.face - b.face) : 0;
  const ferrying = (option: Prospect): number => Number(isFerry(option));
  return [
    next !== undefined &&
      next.gain > 0 && [say('ferryThenWins', { ...swings, nextFace, place: placeOf(next) }), more, leadGainOf],
    more >= 0 && [say('ferryIsFree', { nextFace, further }), 0.9 * TELLING, ferrying],
    [say('ferryAndAgain', { count: b.gain }), (b.gain === 0 ? 0.95 : 0.5) * TELLING, ferrying],
  ];
}

function againstFerry(a: Prospect, b: Prospect, say: Say): Arguments {
  const canWait = a.gain > 0 && a.face < b.face && turnsLeftFor(a.next, a.seat) > 0;
  return [
    forGuarding(a, b, say),
    a.toll === 0 && [say('beatsFerry', { gain: a.gain, count: b.leavesGain }), a.gain - b.leavesGain, scoreOf],
    a.loss > 0 && [
      say('takesBeforeFerry', { swing: swingOf(a), otherSwing: b.leavesSwing }),
      swingOf(a) - b.leavesSwing,
      leadGainOf,
    ],
    b.leavesGain === 0 && [say('ferryIntoTolls'), leastToll(b) - a.toll, unlessFerry(({ toll }) => -toll)],
    canWait && [say('ferryCanWait', { gain: a.gain }), TELLING / 2, ({ face, gain }) => (face < b.face ? gain : 0)],
  ];
}

/** Lists the arguments that can be read off the table, by what they speak of: this turn, the next player's, or later. */
export function plainArguments(a: Prospect, b: Prospect, say: Say): Record<'now' | 'reply' | 'later', Arguments> {
  if (isFerry(a) || isFerry(b)) return { now: (isFerry(a) ? forFerry : againstFerry)(a, b, say), reply: [], later: [] };
  const [now, reply, later] = [[forScoringNow, forBuyOuts], [forKeeping, forTheOthers], [forLaterTurns]].map((ways) =>
    ways.flatMap((argue) => argue(a, b, say)),
  );
  return { now, reply, later };
}
