// The figures come from the real game's views before and after a move, so that they are independent of the coach.
import { FACES } from '../../../engine/core/step.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import type { Checker, Said } from '../reasons.ts';

interface Outcome {
  game: QuaysideGame;
  square: number;
  isFerry: boolean;
  gain: number;
  /** `loss` is what the plot's owner lost from their streets, and `victim` is that seat. */
  loss: number;
  victim: number;
  toll: number;
  pay: number;
  street: number;
  tookPlot: boolean;
  builtHouse: boolean;
}

const streetScore = ({ scores, coins }: QuaysideView, seat: number): number => scores[seat] - coins[seat];

/** Plays a face in a copy of the game. The seat need not be on turn, and may start from any square. */
function outcomeOf(game: QuaysideGame, seat: number, face: number, from = game.position.squares[seat]): Outcome {
  const copy = game.clone() as QuaysideGame;
  copy.position = { ...copy.position, mover: seat, squares: copy.position.squares.with(seat, from) };
  [copy.mover, copy.dice] = [seat, [face, face, face, face]];
  const before = copy.view();
  copy.apply({ kind: 'take', face });
  const view = copy.view();
  const square = view.positions[seat];
  const [was, is] = [before.plots[square], view.plots[square]];
  const owner = was?.owner ?? seat;
  const toll = owner === seat ? 0 : view.coins[owner] - before.coins[owner];
  return {
    game: copy,
    square,
    isFerry: !is,
    gain: streetScore(view, seat) - streetScore(before, seat),
    loss: owner === seat ? 0 : streetScore(before, owner) - streetScore(view, owner),
    victim: owner,
    toll,
    pay: view.coins[seat] - before.coins[seat] + toll,
    street: view.streets.find(({ first, length }) => square >= first && square < first + length)?.length ?? 0,
    tookPlot: owner !== seat && is?.owner === seat,
    builtHouse: Boolean(is?.hasHouse && !was?.hasHouse),
  };
}

const most = (values: number[]): number => Math.max(0, ...values);
const gainIn = (outcomes: Outcome[]): number => most(outcomes.map(({ gain }) => gain));
const landOn = (game: QuaysideGame, seat: number, square: number): Outcome => outcomeOf(game, seat, 1, square - 1);

function optionOf(game: QuaysideGame, { face }: TakeDie): Outcome & { face: number; left: Outcome[] } {
  const outcome = outcomeOf(game, game.mover, face);
  const next = outcome.isFerry ? game.mover : (game.mover + 1) % game.names.length;
  const dice = outcome.game.prompt.kind === 'over' ? [] : game.dice.toSpliced(game.dice.indexOf(face), 1);
  return { ...outcome, face, left: dice.map((each) => outcomeOf(outcome.game, next, Number(each))) };
}

const sideOf = (square: number): number[] => FACES.map((place) => square - (square % 7) + place);

function withCoins(game: QuaysideGame): QuaysideGame {
  const copy = game.clone() as QuaysideGame;
  copy.position = { ...copy.position, coins: copy.position.coins.map(() => 999), turnsLeft: 99 };
  return copy;
}

/** Returns what the house that an option builds keeps from a rival who lands on its plot with coins to spare. */
function guardedBy(game: QuaysideGame, { square, builtHouse }: Outcome): number {
  const hasRivalToMove = game.round < game.view().lastRound || game.mover < game.names.length - 1;
  return builtHouse && hasRivalToMove ? landOn(withCoins(game), (game.mover + 1) % game.names.length, square).loss : 0;
}

/** Returns the length that the plot's street would reach if its owner landed on every plot of that side. */
function roomOf({ game, square }: Outcome, seat: number): number {
  return [...sideOf(square), square].reduce(
    (last, each) => landOn(last.game, seat, each),
    landOn(withCoins(game), seat, square),
  ).street;
}

function withOneMore({ game, square }: Outcome, seat: number): number {
  const streetAfter = (each: number): number | undefined =>
    landOn(game, seat, each)
      .game.view()
      .streets.find(({ first, length }) => square >= first && square < first + length)?.length;
  return most(sideOf(square).map((each) => streetAfter(each) ?? 0));
}

export const quaysideChecker: Checker = {
  facts(game: QuaysideGame, step: TakeDie) {
    const option = optionOf(game, step);
    const { game: next, square, isFerry, gain, loss, toll, pay, street, tookPlot, builtHouse, left } = option;
    const owner = next.view().plots[square]?.owner ?? game.mover;
    const isUnpaid = owner !== game.mover && toll === 0 && next.view().coins[game.mover] === 0;
    const leastToll = Math.min(...left.map((each) => each.toll));
    const leaves = (said: Said): boolean => left.length === 3 && said.count === gainIn(left);
    return {
      scoresPlot: (said) => gain > 0 && !tookPlot && said.gain === gain && said.count === street,
      takesPlot: (said) => tookPlot && toll === 0 && said.gain === gain,
      buysPlot: (said) => tookPlot && toll > 0 && said.gain === gain && said.loss === loss,
      guardsPoints: (said) => builtHouse && said.count === guardedBy(game, option),
      buildsHouse: (said) => builtHouse && said.toll === next.view().plots[square]?.toll,
      movesAgain: () => isFerry,
      scoresNothing: () => gain === 0,
      thenScores: (said) => isFerry && leaves(said),
      leavesFerry: (said) => !isFerry && leaves(said) && left.some((each) => each.isFerry),
      leavesGain: (said) => !isFerry && leaves(said) && !left.some((each) => each.isFerry),
      lapAndToll: (said) => pay > 0 && said.pay === pay && said.count === toll,
      coinsInToll: (said) => pay === 0 && said.count === toll && !isUnpaid && !(isFerry && leastToll > 0),
      unpaidToll: () => isUnpaid,
      thenTolls: (said) => isFerry && said.toll === leastToll && leastToll > 0,
    };
  },

  reasons(game: QuaysideGame, better: TakeDie, worse: TakeDie) {
    const { mover: seat, round } = game;
    const [a, b] = [optionOf(game, better), optionOf(game, worse)];
    const hasAnotherTurn = round < game.view().lastRound;
    const ahead = (option: Outcome): Outcome[] => FACES.map((face) => outcomeOf(option.game, seat, face));
    const plotsAhead = (option: Outcome): number => ahead(option).filter(({ gain }) => gain > 0).length;
    const tollsAhead = (option: Outcome): number => ahead(option).reduce((sum, { toll }) => sum + toll, 0);
    const scores = (said: Said): boolean => said.gain === a.gain && said.count === b.gain && !b.isFerry;
    const losesPlot = (option: typeof a): boolean =>
      option.left.some(({ tookPlot, square }) => tookPlot && option.game.view().plots[square]?.owner === seat);
    const others = [...game.names.keys()].filter((other) => other !== seat);
    const worthToOthers = (then: QuaysideGame): number => gainIn(others.map((other) => landOn(then, other, a.square)));
    const swingOf = (option: Outcome): number => option.gain - option.toll + (option.loss - option.toll);
    const swings = (said: Said): boolean =>
      said.swing === swingOf(a) && said.otherSwing === swingOf(b) && said.swing > said.otherSwing;
    const lossLeft = (option: typeof a): number =>
      most(option.left.map(({ loss, victim }) => (victim === seat ? loss : 0)));
    const checks: ReturnType<Checker['reasons']> = {
      takesIt: (said) => scores(said) && a.tookPlot && a.loss === 1 && !b.tookPlot && a.gain >= b.gain,
      buysIt: (said) =>
        a.tookPlot &&
        swings(said) &&
        said.toll === a.toll &&
        a.toll > 0 &&
        said.gain === a.gain &&
        said.loss === a.loss,
      tooDear: (said) => b.tookPlot && swings(said) && said.toll === b.toll && b.toll > 0,
      guardsStreet: (said) =>
        said.loss === guardedBy(game, a) && said.count === guardedBy(game, b) && said.loss > said.count,
      sparesStreet: (said) => said.loss === lossLeft(b) && said.count === lossLeft(a) && said.loss > said.count,
      plotOverHouse: (said) => scores(said) && a.gain > 0 && b.builtHouse,
      makesStreet: (said) => scores(said) && a.gain > b.gain && said.street === a.street && a.street > 1,
      newPlot: (said) => scores(said) && a.gain === 1 && b.gain === 0,
      avoidsToll: (said) => said.toll === b.toll && said.count === a.toll && a.toll < b.toll,
      finishesLap: (said) => said.pay === a.pay && b.pay === 0,
      goesFurther: (said) => said.count === a.face - b.face && said.count > 0 && hasAnotherTurn,
      leavesLess: (said) => said.count === gainIn(a.left) && said.gain === gainIn(b.left) && said.count < said.gain,
      sparesPlot: () => losesPlot(b) && !losesPlot(a),
      withholdsFerry: () => b.left.some(({ isFerry }) => isFerry) && !a.left.some(({ isFerry }) => isFerry),
      leavesOnlyTolls: () => a.left.every(({ toll }) => toll > 0) && b.left.some(({ toll }) => toll === 0),
      blocks: (said) => a.gain > 0 && said.gain === worthToOthers(game) && worthToOthers(b.game) > 0,
      guardsPlot: () => a.builtHouse && worthToOthers(a.game) === 0 && worthToOthers(b.game) > 0,
      doublesToll: (said) => a.builtHouse && said.toll === 2 * Number(game.view().plots[a.square]?.toll),
      oneMoreJoins: (said) =>
        hasAnotherTurn &&
        said.street === withOneMore(a, seat) &&
        said.otherStreet === withOneMore(b, seat) &&
        said.street > Math.max(said.otherStreet, a.street),
      moreRoom: (said) =>
        hasAnotherTurn &&
        said.room === roomOf(a, seat) &&
        said.otherRoom === roomOf(b, seat) &&
        said.room > said.otherRoom,
      gainAhead: (said) =>
        hasAnotherTurn && said.gain === gainIn(ahead(a)) && said.count === gainIn(ahead(b)) && said.gain > said.count,
      plotsAhead: (said) =>
        hasAnotherTurn &&
        said.count === plotsAhead(a) &&
        said.otherCount === plotsAhead(b) &&
        said.count > said.otherCount,
      tollsAhead: (said) =>
        hasAnotherTurn &&
        said.tolls === tollsAhead(a) &&
        said.otherTolls === tollsAhead(b) &&
        said.tolls < said.otherTolls,
      ferryThenScores: (said) =>
        a.isFerry && said.gain === gainIn(a.left) && said.count === b.gain && said.gain >= b.gain,
      ferryAndAgain: (said) => a.isFerry && said.count === b.gain,
      beatsFerry: (said) => b.isFerry && said.gain === a.gain && said.count === gainIn(b.left) && said.count < a.gain,
      ferryIntoTolls: () => b.isFerry && b.left.every(({ toll }) => toll > a.toll),
      ferryCanWait: (said) =>
        b.isFerry && hasAnotherTurn && said.gain === a.gain && ahead(a).some(({ square }) => square === b.square),
    };
    const namesBoth = (said: Said): boolean => said.face === a.face && said.other === b.face;
    return Object.fromEntries(
      Object.entries(checks).map(([code, check]) => [code, (said: Said) => namesBoth(said) && Boolean(check?.(said))]),
    );
  },
};
