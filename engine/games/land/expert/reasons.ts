// This file explains the coach's advice with facts that a player can check. It has no part in choosing the advice.
import { phrase } from '../../../coach/advice.ts';
import type { Fact, Reason } from '../../../core/evaluator.ts';
import {
  BANK_GIFT,
  FIXED_COST,
  LEVELS,
  PRISON_ROUNDS,
  PRISON_ROUNDS_ON_BAIL,
  RING_SIZE,
  TOP_LEVEL,
} from '../constants.ts';
import type { LandOffer, LandSquare, LandView } from '../types.ts';
import { COST, gainPerVisit, NET_COST, SWING } from './economy.ts';
import { gainOver, overThrows, roundsToGo } from './forecasts.ts';

/** A player with no more than this is out in a few turns, unless a toll comes in. */
const NEARLY_OUT = 10 * FIXED_COST;

const LAST_ROUNDS = 5;

const roughly = (amount: number): number => Math.round(amount / 10) * 10;
const percent = (share: number): number => Math.round(100 * share);

/** Returns the level that the seat could build if it landed on the square, or undefined if it could build nothing. */
function levelOffered(square: LandSquare, seat: number): number | undefined {
  if (square.kind !== 'property' || square.owner === 1 - seat) return undefined;
  const level = square.owner === null ? 0 : square.level + 1;
  return level > TOP_LEVEL ? undefined : level;
}

export const tollOn = (square: LandSquare, seat: number): number =>
  square.kind === 'property' && square.owner === 1 - seat ? square.charge : 0;

export const freePlots = ({ squares }: LandView): number =>
  squares.filter((square) => square.kind === 'property' && square.owner === null).length;

/** Returns the seat's lead in whatever wins the game, which is worth if land counts, and otherwise money. */
function leadOf({ worth, scores }: LandView, seat: number): number {
  return (worth ?? scores)[seat] - (worth ?? scores)[1 - seat];
}

function throwOf(
  { seat }: LandOffer,
  view: LandView,
  twoDice: boolean,
): Record<'land' | 'bank' | 'toll' | 'swing' | 'building' | 'value', number> {
  const over = (measure: (square: LandSquare) => number): number => overThrows(view, measure)[Number(twoDice)];
  const rounds = roundsToGo(view);
  const bank = over(({ kind }) => Number(kind === 'bank'));
  // A toll changes the lead by nearly twice its amount, since the opponent receives most of what the player pays.
  const swing = over((square) => (square.kind === 'property' && square.owner === 1 - seat ? SWING[square.level] : 0));
  const building = over((square) => {
    const level = levelOffered(square, seat);
    return level === undefined ? 0 : Math.max(0, gainOver(rounds, level) - (view.worth ? NET_COST : COST)[level]);
  });
  return {
    land: percent(over((square) => Number(levelOffered(square, seat) !== undefined))),
    bank: percent(bank),
    toll: Math.round(over((square) => tollOn(square, seat))),
    swing,
    building,
    value: BANK_GIFT * bank + building - swing,
  };
}

export function facts(offer: LandOffer, view: LandView, yes: boolean): Fact[] {
  const { question, level, balance } = offer;
  const pays = yes && offer.affordable;
  const cost = pays ? offer.total : 0;
  const price: Fact = pays ? phrase('costs', { cost }) : phrase('free');
  if (question === 'two-dice') {
    const { land, toll } = throwOf(offer, view, pays);
    return [
      phrase('reachesLand', { chance: land }),
      toll > 0 ? phrase('paysTolls', { toll }) : phrase('paysNoToll'),
      price,
    ];
  }
  const left: Fact = phrase('leaves', { left: balance - cost });
  if (question === 'bail')
    return [phrase('misses', { count: pays ? PRISON_ROUNDS_ON_BAIL : PRISON_ROUNDS }), left, price];
  const toll = LEVELS[pays ? level : level - 1]?.toll;
  return [toll ? phrase('charges', { toll }) : phrase('staysFree'), left, price];
}

/** Returns the chance, in percent, that the player ends this turn with no money. */
function ruinOdds({ seat, balance, total }: LandOffer, view: LandView, twoDice: boolean): number {
  const left = balance - (twoDice ? total : 0);
  return percent(
    overThrows(view, (square) => Number(square.kind !== 'bank' && tollOn(square, seat) >= left))[Number(twoDice)],
  );
}

/** An opponent with little money lives on the player's tolls, so the throw that more often pays none is better. */
function forPayingNothing({ seat }: LandOffer, view: LandView, twoDice: boolean): Reason | undefined {
  const odds = overThrows(view, (square) => Number(tollOn(square, seat) === 0)).map(percent);
  const [chance, other, money] = [odds[Number(twoDice)], odds[Number(!twoDice)], view.scores[1 - seat]];
  return money <= NEARLY_OUT && chance > other
    ? phrase(twoDice ? 'twoPayNothing' : 'onePaysNothing', { chance, other, money })
    : undefined;
}

/** In the last rounds of a close game, the chance of one dear toll matters more than what tolls cost on average. */
function forDodgingOneToll({ seat }: LandOffer, view: LandView, twoDice: boolean): Reason | undefined {
  const count = (view.lastRound ?? Infinity) - view.round + 1;
  if (count > LAST_ROUNDS) return undefined;
  const [best] = LEVELS.map(({ toll }) => {
    const odds = overThrows(view, (square) => Number(tollOn(square, seat) >= toll)).map(percent);
    return { toll, chance: odds[Number(twoDice)], other: odds[Number(!twoDice)] };
  }).sort((a, b) => b.toll * (b.other - b.chance) - a.toll * (a.other - a.chance));
  const figures = { ...best, count, gap: Math.abs(leadOf(view, seat)), dice: twoDice ? 'two' : 'one' };
  return best.chance < best.other ? phrase('oneTollDecides', figures) : undefined;
}

function explainDice(offer: LandOffer, view: LandView, twoDice: boolean): Reason | undefined {
  const [risk, otherRisk] = [twoDice, !twoDice].map((two) => ruinOdds(offer, view, two));
  if (risk < otherRisk) return phrase(twoDice ? 'twoAvoidRuin' : 'oneAvoidsRuin', { chance: risk, other: otherRisk });

  const [one, two] = [false, true].map((both) => throwOf(offer, view, both));
  const cost = offer.total;
  const saving = one.toll - two.toll;
  const [swing, value] = [roughly(one.swing - two.swing), roughly(two.value - one.value)];
  const [lead, rounds] = [leadOf(view, offer.seat), Math.round(roundsToGo(view))];
  if (!twoDice) {
    if (saving < 0) return phrase('diceAddTolls', { cost, toll: two.toll, otherToll: one.toll });
    if (saving === 0) return phrase('diceSaveNothing', { cost });
    if (swing < cost) return phrase('diceTooDear', { cost, saving, swing });
    const isWorthLess = value < cost;
    if (isWorthLess && one.bank > two.bank)
      return phrase('oneReachesBank', { chance: one.bank, other: two.bank, rounds, cost });
    return isWorthLess && one.land > two.land
      ? phrase('oneReachesLand', { chance: one.land, other: two.land, rounds, cost })
      : undefined;
  }
  if (swing > cost) return phrase('dodgeTolls', { cost, saving, swing });
  const isMostlyLand = two.land > one.land && two.building - one.building > (BANK_GIFT * (two.bank - one.bank)) / 100;
  if (value > cost && two.bank > one.bank && !isMostlyLand)
    return phrase('twoReachBank', { chance: two.bank, other: one.bank, rounds, cost, value });
  if (value > cost && two.land > one.land)
    return phrase('twoReachLand', { chance: two.land, other: one.land, rounds, cost, value });
  // In the last round, a player who is behind can catch up only by landing on the Bank.
  const needsBank =
    view.round === view.lastRound && lead < 0 && BANK_GIFT - cost > -lead - FIXED_COST && two.bank > one.bank;
  return needsBank ? phrase('needsBank', { chance: two.bank, other: one.bank, behind: -lead }) : undefined;
}

function explainBail({ seat, total }: LandOffer, view: LandView, pays: boolean): Reason | undefined {
  const count = freePlots(view);
  if (pays) return count > 0 ? phrase('bail', { count, cost: total }) : undefined;
  const toll = Math.round(view.squares.reduce((sum, square) => sum + tollOn(square, seat), 0) / RING_SIZE);
  return phrase(toll > 0 ? 'shelter' : 'sitOut', { cost: total, toll });
}

function explainBuilding(offer: LandOffer, view: LandView, builds: boolean): Reason | undefined {
  const { seat, level, total, ruinous, worthAdded = 0 } = offer;
  if (ruinous && !builds) return phrase('leavesNothing', { cost: total });
  const rounds = Math.max(1, Math.round(roundsToGo(view)));
  const lead = leadOf(view, seat);
  const money = {
    gain: roughly(gainOver(rounds, level)),
    cost: total - worthAdded,
    toll: LEVELS[level].toll - (LEVELS[level - 1]?.toll ?? 0),
    visit: gainPerVisit(level),
    lead: Math.abs(lead),
  };
  const params = {
    count: rounds,
    lastRound: view.lastRound ?? 0,
    measure: worthAdded > 0 ? 'worth' : 'money',
  };
  if (builds === money.gain > money.cost) return phrase(builds ? 'buildPays' : 'buildTooLate', { ...params, ...money });
  // A building's return is uncertain, and a gamble suits the player who is behind but not the player who leads.
  if (builds ? lead < 0 : lead > 0) return phrase(builds ? 'buildToCatchUp' : 'keepLead', { ...params, ...money });
  return undefined;
}

export function explain(offer: LandOffer, view: LandView, yes: boolean): Reason | undefined {
  if (offer.question === 'two-dice')
    return explainDice(offer, view, yes) ?? forPayingNothing(offer, view, yes) ?? forDodgingOneToll(offer, view, yes);
  return offer.question === 'bail' ? explainBail(offer, view, yes) : explainBuilding(offer, view, yes);
}
