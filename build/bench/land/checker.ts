import { applySteps } from '../../../engine/core/turns.ts';
import type { LandGame } from '../../../engine/games/land/game.ts';
import type { LandOffer, LandTypes, LandView } from '../../../engine/games/land/types.ts';
import type { Checker, Said } from '../reasons.ts';

type Step = LandTypes['step'];

// These figures are typed from the rules and not imported, so that the check is independent of the engine. For each
// level they give the toll, the toll plus what its owner keeps, and the price with its fee.
const TOLLS = [500, 1000, 1500, 3000];
const SWINGS = [950, 1850, 2700, 5250];
const PRICES = [1100, 1100, 2200, 5500];
const VISITS_A_ROUND = 1 / 48;

const perVisit = (level: number): number => SWINGS[level] - (SWINGS[level - 1] ?? 0);
const isNear = (said: number, found: number, margin: number): boolean => Math.abs(said - found) <= margin;

/** Plays the steps in a copy of the game, and returns the table at the mover's next question or their turn's end. */
function after(game: LandGame, ...steps: Step[]): { view: LandView; offer?: LandOffer } {
  const copy = game.clone() as LandGame;
  let view = game.view();
  let isOver = false;
  for (const step of steps)
    copy.apply(step, ({ type }) => {
      if (type === 'turn') isOver = true;
      else if (!isOver) view = copy.view();
    });
  return { view, offer: !isOver && copy.prompt.kind === 'offer' ? copy.prompt : undefined };
}

/** Averages the results of every throw that can follow this answer to the offer of two dice. */
function throwsAfter(
  game: LandGame,
  step: Step,
): Record<'land' | 'bank' | 'toll' | 'swing' | 'ruin' | 'free', number> &
  Record<'value' | 'tollsFrom', (figure: number) => number> {
  const seat = game.mover;
  const isTwo = after(game, step).view.scores[seat] < game.scores()[seat];
  const throws = Array.from({ length: isTwo ? 11 : 6 }, (_, index) => {
    const faces = isTwo ? [Math.ceil(index / 2) + 1, Math.floor(index / 2) + 1] : [index + 1];
    const { view, offer } = after(game, step, ...faces.map((face): Step => ({ kind: 'roll', face })));
    const square = view.squares[view.positions[seat]];
    const rival = square.kind === 'property' && square.owner === 1 - seat ? square.level : -1;
    return {
      odds: isTwo ? (6 - Math.abs(5 - index)) / 36 : 1 / 6,
      kind: square.kind,
      rival,
      offer,
      money: view.scores[seat],
    };
  });
  const mean = (measure: (landing: (typeof throws)[number]) => number): number =>
    throws.reduce((sum, each) => sum + each.odds * measure(each), 0);
  const [bank, swing] = [mean(({ kind }) => Number(kind === 'bank')), mean(({ rival }) => SWINGS[rival] ?? 0)];
  const building = (rounds: number): number =>
    mean(({ offer }) =>
      offer?.builds
        ? Math.max(0, rounds * VISITS_A_ROUND * perVisit(offer.level) - PRICES[offer.level] + (offer.worthAdded ?? 0))
        : 0,
    );
  return {
    land: 100 * mean(({ offer }) => Number(offer?.builds ?? false)),
    bank: 100 * bank,
    toll: mean(({ rival }) => TOLLS[rival] ?? 0),
    swing,
    free: 100 * mean(({ rival }) => Number(rival < 0)),
    ruin: 100 * mean(({ money }) => Number(money === 0)),
    tollsFrom: (least) => 100 * mean(({ rival }) => Number(TOLLS[rival] >= least)),
    value: (rounds) => 2000 * bank - swing + building(rounds),
  };
}

function diceChecks(game: LandGame, better: Step, worse: Step): ReturnType<Checker['reasons']> {
  const [a, b] = [better, worse].map((step) => throwsAfter(game, step));
  const isTwo = better.kind === 'answer' && better.yes;
  const { round, lastRound, worth = [0, 0] } = game.view();
  const odds = (said: Said, of: 'land' | 'bank' | 'ruin' | 'free'): boolean =>
    isNear(said.chance, a[of], 0.51) &&
    isNear(said.other, b[of], 0.51) &&
    (of === 'ruin' ? a[of] < b[of] : a[of] > b[of]);
  const saves = ({ saving, swing, cost }: Said, one: typeof a, two: typeof a): boolean =>
    cost === 525 && saving > 0 && isNear(saving, one.toll - two.toll, 1) && isNear(swing, one.swing - two.swing, 5.01);
  const notWorthIt = ({ cost, rounds }: Said): boolean =>
    !isTwo && cost === 525 && b.value(rounds) - a.value(rounds) < cost + 25;
  const gains = ({ cost, value, rounds }: Said): boolean =>
    isTwo && cost === 525 && value > cost && isNear(value, a.value(rounds) - b.value(rounds), 35);
  return {
    twoAvoidRuin: (said) => isTwo && odds(said, 'ruin'),
    oneAvoidsRuin: (said) => !isTwo && odds(said, 'ruin'),
    twoPayNothing: (said) => isTwo && odds(said, 'free') && said.money === game.scores()[1 - game.mover],
    onePaysNothing: (said) => !isTwo && odds(said, 'free') && said.money === game.scores()[1 - game.mover],
    diceAddTolls: ({ cost, toll, otherToll }) =>
      !isTwo && cost === 525 && toll > otherToll && isNear(toll, b.toll, 0.51) && isNear(otherToll, a.toll, 0.51),
    diceSaveNothing: ({ cost }) => !isTwo && cost === 525 && a.toll - b.toll < 1,
    diceTooDear: (said) => !isTwo && saves(said, a, b) && said.swing < said.cost,
    dodgeTolls: (said) => isTwo && saves(said, b, a) && said.swing > said.cost,
    oneReachesBank: (said) => odds(said, 'bank') && notWorthIt(said),
    oneReachesLand: (said) => odds(said, 'land') && notWorthIt(said),
    twoReachBank: (said) => odds(said, 'bank') && gains(said),
    twoReachLand: (said) => odds(said, 'land') && gains(said),
    oneTollDecides: ({ count, gap, toll, chance, other, dice }) =>
      isTwo === (String(dice) === 'two') &&
      count === Number(lastRound) - round + 1 &&
      gap === Math.abs(worth[0] - worth[1]) &&
      isNear(chance, a.tollsFrom(toll), 0.51) &&
      isNear(other, b.tollsFrom(toll), 0.51) &&
      chance < other,
    needsBank: (said) =>
      isTwo && round === lastRound && odds(said, 'bank') && said.behind === worth[1 - game.mover] - worth[game.mover],
  };
}

export const landChecker: Checker = {
  facts(game: LandGame, step: Step) {
    const seat = game.mover;
    const { view } = after(game, step);
    const square = view.squares[view.positions[seat]];
    const throws = (game.prompt as LandOffer).question === 'two-dice' ? throwsAfter(game, step) : undefined;
    return {
      costs: ({ cost }) => cost === game.scores()[seat] - view.scores[seat],
      free: () => view.scores[seat] === game.scores()[seat],
      leaves: ({ left }) => left === view.scores[seat],
      reachesLand: ({ chance }) => isNear(chance, throws?.land ?? NaN, 0.51),
      paysTolls: ({ toll }) => isNear(toll, throws?.toll ?? NaN, 0.51),
      paysNoToll: () => throws?.toll === 0,
      misses: ({ count }) => count === view.jail[seat],
      charges: ({ toll }) => square.kind === 'property' && square.owner === seat && toll === square.charge,
      staysFree: () => square.kind === 'property' && square.owner === null,
    };
  },

  reasons(game: LandGame, better: Step, worse: Step) {
    const { question, seat, level } = game.prompt as LandOffer;
    if (question === 'two-dice') return diceChecks(game, better, worse);
    const pays = better.kind === 'answer' && better.yes;
    const [before, paid] = [game.view(), after(game, pays ? better : worse).view];
    const wealth = (view: LandView, of = seat): number => (view.worth ?? view.scores)[of];
    const [cost, lead] = [wealth(before) - wealth(paid), wealth(before) - wealth(before, 1 - seat)];
    const plots = before.squares.filter((square) => square.kind === 'property');
    const toll = plots.reduce((sum, { owner, charge }) => sum + (owner === 1 - seat ? charge : 0), 0) / 36;
    const forecast = (said: Said): boolean =>
      said.cost === cost &&
      said.toll === TOLLS[level] - (TOLLS[level - 1] ?? 0) &&
      said.visit === perVisit(level) &&
      isNear(said.gain, said.count * VISITS_A_ROUND * said.visit, 5 + 0.01 * said.gain) &&
      (!before.lastRound ||
        (said.lastRound === before.lastRound && said.count === before.lastRound - before.round + 1));
    return {
      bail: (said) =>
        pays &&
        said.cost === cost &&
        said.count === plots.filter(({ owner }) => owner === null).length &&
        said.count > 0,
      shelter: (said) => !pays && said.cost === cost && isNear(said.toll, toll, 0.51),
      sitOut: (said) => !pays && said.cost === cost,
      leavesNothing: (said) =>
        !pays && said.cost === before.scores[seat] - paid.scores[seat] && paid.scores[seat] <= 200,
      buildPays: (said) => pays && forecast(said) && said.gain > cost,
      buildTooLate: (said) => !pays && forecast(said) && said.gain <= cost,
      buildToCatchUp: (said) => pays && forecast(said) && said.gain <= cost && said.lead === -lead && lead < 0,
      keepLead: (said) => !pays && forecast(said) && said.lead === lead && lead > 0,
    };
  },

  forecasts(game: LandGame, _code, said, rest): Record<string, [number, number]> {
    if (!('gain' in said)) return {};
    const { seat, square } = game.prompt as LandOffer;
    const copy = game.clone() as LandGame;
    let visits = 0;
    applySteps(copy, rest, {
      event: ({ type }) =>
        type === 'moved' && copy.mover !== seat && copy.players[copy.mover].position === square && visits++,
    });
    return {
      'the rounds left': [said.count, copy.round - game.round + 1],
      'what a building gains': [said.gain, visits * said.visit],
    };
  },
};
