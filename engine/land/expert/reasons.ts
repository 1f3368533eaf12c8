// The figures of a position that bear on a choice. The network chooses; these say what it is weighing.
import type { BoardView, Offer, SquareView } from '../../board/types.ts';
import type { Reason } from '../../coach/evaluator.ts';
import { LEVELS, RING_SIZE } from '../tariff.ts';
import { drain, gainPerVisit, roundsLeft, VISITS_PER_ROUND } from './economy.ts';
import { ONE_DIE, TWO_DICE_ODDS } from './features.ts';

const roughly = (amount: number): number => Math.round(amount / 10) * 10;

function roundsToGo({ squares, scores }: BoardView): number {
  const holdings = [0, 1].map((seat) =>
    LEVELS.map(
      (_, level) =>
        squares.filter((square) => 'owner' in square && square.owner === seat && square.level === level).length,
    ),
  );
  return Math.min(...scores.map((money, seat) => roundsLeft(money, drain(holdings[seat], holdings[1 - seat]))));
}

/** The average of a measure over the squares that a throw can reach. */
function expected(offer: Offer, view: BoardView, odds: number[], measure: (square: SquareView) => number): number {
  return odds.reduce(
    (sum, chance, points) => sum + chance * measure(view.squares[(offer.square + points) % RING_SIZE]),
    0,
  );
}

function explainDice(offer: Offer, view: BoardView, yes: boolean): Reason {
  const both = (measure: (square: SquareView) => number): number[] =>
    [ONE_DIE, TWO_DICE_ODDS].map((odds) => expected(offer, view, odds, measure));
  const [one, two] = both((square) => ('owner' in square && square.owner === 1 - offer.seat ? square.charge : 0));
  const plots = both((square) =>
    Number('owner' in square && (square.owner === null || (square.owner === offer.seat && square.level === 0))),
  );
  const code = !yes
    ? 'oneDie'
    : one - two > offer.total / 3
      ? 'dodgeTolls'
      : plots[1] > plots[0] + 0.05
        ? 'reachPlots'
        : 'moveOn';
  const params = { onePlots: Math.round(100 * plots[0]), twoPlots: Math.round(100 * plots[1]) };
  return { code, params, money: { one: roughly(one), two: roughly(two), cost: offer.total } };
}

function explainBail(offer: Offer, { squares }: BoardView, yes: boolean): Reason {
  const properties = squares.filter((square) => square.kind === 'property');
  const tolls = properties.reduce((sum, { owner, charge }) => sum + (owner === 1 - offer.seat ? charge : 0), 0);
  const free = properties.filter(({ owner }) => owner === null).length;
  const code = yes ? 'bail' : tolls > 0 ? 'shelter' : 'sitOut';
  return { code, params: { free }, money: { toll: roughly(tolls / RING_SIZE), cost: offer.total } };
}

function explainBuilding(offer: Offer, view: BoardView, yes: boolean): Reason {
  const rounds = roundsToGo(view);
  const worth = rounds * VISITS_PER_ROUND * gainPerVisit(offer.level);
  const pays = worth > offer.total;
  const code = yes ? (pays ? 'buildPays' : 'buildAnyway') : pays ? 'keepCash' : 'buildTooLate';
  return {
    code,
    params: { rounds: Math.max(1, Math.round(rounds)) },
    money: { worth: roughly(worth), cost: offer.total },
  };
}

export function explain(offer: Offer, view: BoardView, yes: boolean): Reason {
  if (!offer.affordable) return { code: 'cannotPay', params: {}, money: { cost: offer.total } };
  if (offer.question === 'two-dice') return explainDice(offer, view, yes);
  return offer.question === 'bail' ? explainBail(offer, view, yes) : explainBuilding(offer, view, yes);
}
