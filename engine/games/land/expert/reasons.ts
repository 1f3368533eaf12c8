// The network chooses. A reason is the largest of the things at issue that speaks for its choice.
import { reason, strongest, type Argument } from '../../../coach/advice.ts';
import type { Reason, Slip } from '../../../core/evaluator.ts';
import { BANK_GIFT, RING_SIZE, TOP_LEVEL } from '../constants.ts';
import type { LandOffer, LandSquare, LandView, PlotView } from '../types.ts';
import { COST, NET_COST } from './economy.ts';
import { gainOver, overThrows, roundsToGo } from './forecasts.ts';

const roughly = (amount: number): number => Math.round(amount / 10) * 10;
const percent = (share: number): number => Math.round(100 * share);

function explainDice({ seat, total, balance }: LandOffer, view: LandView, twoDice: boolean): Reason | undefined {
  const advice = `coach.step.two-dice.${twoDice ? 'yes' : 'no'}`;
  /** With the advised throw, and with the other. */
  const both = (measure: (square: LandSquare) => number): number[] =>
    twoDice ? overThrows(view, measure).reverse() : overThrows(view, measure);
  const ahead = (square: LandSquare, owner: number | null): square is PlotView =>
    square.kind === 'property' && square.owner === owner;
  const tollOn = (square: LandSquare): number => (ahead(square, 1 - seat) ? square.charge : 0);
  const chanceOf = (code: Reason['code'], test: (square: LandSquare) => boolean, worth: number): Argument => {
    const [chance, other] = both((square) => Number(test(square))).map(percent);
    return [reason(code, {}, { advice, chance, other }), (worth * (chance - other)) / 100];
  };
  const buildWorth = (level: number): number =>
    level > TOP_LEVEL ? 0 : gainOver(roundsToGo(view), level) - (view.worth ? NET_COST : COST)[level];
  const [buying, raising] = [0, 1].map((level) => Math.max(0, buildWorth(level)));

  const brokeWith = (left: number): number[] =>
    overThrows(view, (square) => Number(square.kind !== 'bank' && tollOn(square) >= left));
  const broke = [brokeWith(balance)[0], brokeWith(balance - total)[1]].map(percent);
  const [risk, otherRisk] = twoDice ? broke.toReversed() : broke;
  if (risk < otherRisk) return reason('avoidRuin', {}, { advice, chance: risk, other: otherRisk });

  const [toll, otherToll] = both(tollOn).map(roughly);
  const saving = Math.max(0, toll - otherToll);
  return strongest([
    // A toll counts nearly twice: one purse loses it, and the other gains most of it.
    [reason('fewerTolls', { toll, otherToll }, { advice }), 1.85 * (otherToll - toll)],
    chanceOf('reachFree', (square) => ahead(square, null), buying),
    chanceOf('reachOwn', (square) => ahead(square, seat) && square.level === 0, raising),
    chanceOf('reachBank', ({ kind }) => kind === 'bank', BANK_GIFT),
    [
      reason(saving > 0 ? 'diceTooDear' : 'diceSaveNothing', { cost: total, saving }),
      twoDice || saving >= total ? 0 : total - saving,
    ],
  ]);
}

function explainBail({ seat, total }: LandOffer, view: LandView, pays: boolean): Reason | undefined {
  const [free] = overThrows(view, (square) => Number(square.kind === 'property' && square.owner === null));
  if (pays) return free > 0 ? reason('bail', { cost: total }, { chance: percent(free) }) : undefined;
  const tolls = view.squares.reduce(
    (sum, square) => sum + (square.kind === 'property' && square.owner === 1 - seat ? square.charge : 0),
    0,
  );
  const toll = roughly(tolls / RING_SIZE);
  return reason(toll > 0 ? 'shelter' : 'sitOut', { cost: total, toll });
}

function explainBuilding(
  { level, total, ruinous, worthAdded = 0 }: LandOffer,
  view: LandView,
  builds: boolean,
): Reason | undefined {
  if (ruinous && !builds) return reason('leavesNothing', { cost: total });
  const rounds = Math.max(1, Math.round(roundsToGo(view)));
  const worth = roughly(gainOver(rounds, level));
  const cost = total - worthAdded;
  if (builds !== worth > cost) return undefined;
  const codes = worthAdded > 0 ? (['worthTooLate', 'worthPays'] as const) : (['buildTooLate', 'buildPays'] as const);
  return reason(codes[Number(builds)], { worth, cost }, { rounds });
}

export function explain(offer: LandOffer, view: LandView, yes: boolean): Reason | undefined {
  if (offer.question === 'two-dice') return explainDice(offer, view, yes);
  return offer.question === 'bail' ? explainBail(offer, view, yes) : explainBuilding(offer, view, yes);
}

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
