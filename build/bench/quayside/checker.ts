import { sentencesOf } from '../../../engine/coach/advice.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { TakeDie } from '../../../engine/games/quayside/types.ts';
import type { Checker, Said } from '../reasons.ts';
import { isRuledOut, rollOut, squaresNamed } from './forecast-checker.ts';
import {
  canBeWon,
  gainIn,
  guardedBy,
  leadGainOf,
  measuresIn,
  openEndsOf,
  optionOf,
  riskOf,
  roomOf,
  swingOf,
  withOneMore,
  type Option,
} from './outcomes.ts';

/** For each reason, measures how much any option has of what the reason praises. */
function meritsIn(game: QuaysideGame, worse: Option): Partial<Record<string, (option: Option) => number>> {
  const { ahead, plotsAhead, tollsAhead, lossLeft, worthToOthers } = measuresIn(game);
  const score = (option: Option): number => (option.isFerry ? gainIn(option.left) : option.gain);
  const ending = (merit: (option: Option) => number) => (option: Option) =>
    option.isFerry ? -Infinity : merit(option);
  const winning = (merit: (option: Option) => number) => (option: Option) => (option.gain > 0 ? merit(option) : 0);
  const either = (codes: string[], merit: (option: Option) => number): object =>
    Object.fromEntries(codes.map((code) => [code, merit]));
  return {
    ...either(['plotOverHouse', 'makesStreet', 'newPlot', 'beatsFerry'], score),
    ...either(['buysIt', 'tooDear', 'takesBeforeFerry', 'ferryThenWins'], leadGainOf),
    ...either(
      ['sparesStreet', 'sparesPlot'],
      ending((option) => -lossLeft(option)),
    ),
    // Rollouts judge the forecasts.
    ...either(['plotsToCome', 'plotsKeptFrom', 'coinsToCome', 'streetsToCome', 'inAll'], () => 0),
    ...either(['replyGains', 'replyFerry', 'nextGains', 'nextFerry'], () => 0),
    // These speak against what the other move gains, and for no option more than another.
    ...either(['plotCanWait', 'plotMayNotLast', 'lapCanWait'], () => 0),
    takesIt: (option) => score(option) + option.loss,
    avoidsToll: ({ toll }) => -toll,
    finishesLap: ({ pay }) => pay,
    guardsStreet: (option) => guardedBy(game, option),
    guardsPlot: ({ builtHouse, street }) => Number(builtHouse && street === 1),
    doublesToll: ({ builtHouse, street }) => (builtHouse ? street : 0),
    leavesLess: ending(({ replies }) => -gainIn(replies)),
    saferPlot: (option) => (option.gain > 0 ? -riskOf(game, option) : -Infinity),
    growsBothWays: winning((option) => openEndsOf(option, game.mover)),
    withholdsFerry: ({ left }) => -left.some(({ isFerry }) => isFerry),
    leavesOnlyTolls: ending(({ left }) => Math.min(...left.map(({ toll }) => toll))),
    blocks: winning((option) => worthToOthers(game, option)),
    oneMoreJoins: winning((option) => withOneMore(option, game.mover)),
    moreRoom: winning((option) => roomOf(option, game.mover)),
    gainAhead: (option) => gainIn(ahead(option)),
    plotsAhead,
    tollsAhead: (option) => -tollsAhead(option),
    ...either(['ferryAndAgain', 'ferryIsFree'], ({ isFerry }) => Number(isFerry)),
    ferryIntoTolls: ending(({ toll }) => -toll),
    ferryCanWait: ({ face, gain }) => (face < worse.face ? gain : 0),
  };
}

export const quaysideChecker: Checker = {
  rollOut,

  overargues(game: QuaysideGame, { reason, better, faulted }) {
    const [a, ...others] = [better, ...faulted].map((step) => optionOf(game, step as TakeDie));
    return sentencesOf(reason).some(({ code, params }) => {
      const b = optionOf(game, { kind: 'take', face: Number(params.otherFace) });
      const merit = meritsIn(game, b)[code];
      return !merit || others.some((other) => !isRuledOut(reason, b, other) && merit(other) > merit(a));
    });
  },

  facts(game: QuaysideGame, step: TakeDie) {
    const option = optionOf(game, step);
    const { game: next, square, isFerry, gain, loss, toll, pay, street, tookPlot, builtHouse, left } = option;
    const owner = next.view().plots[square]?.owner ?? game.mover;
    const isUnpaid = owner !== game.mover && toll === 0 && next.view().coins[game.mover] === 0;
    const leastToll = Math.min(...left.map((each) => each.toll));
    const leaves = (said: Said): boolean => left.length === 3 && said.count === gainIn(option.replies);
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
    const { ahead, plotsAhead, tollsAhead, lossLeft, worthToOthers } = measuresIn(game);
    const scores = (said: Said): boolean => said.gain === a.gain && said.count === b.gain && !b.isFerry;
    const losesPlot = (option: typeof a): boolean =>
      option.replies.some(({ tookPlot, square }) => tookPlot && option.game.view().plots[square]?.owner === seat);
    const swings = (said: Said): boolean =>
      said.swing === swingOf(a) && said.otherSwing === swingOf(b) && said.swing > said.otherSwing;
    const isForecast = (said: Said): boolean =>
      said.rival !== seat && said.seats === game.names.length && a.game.prompt.kind !== 'over';
    const arePlots = (places: unknown, count: number): boolean =>
      squaresNamed(places).filter((square) => game.view().plots[square]).length === count;
    const namesPlots = ({ place, otherPlace }: Said): boolean =>
      a.gain > 0 && b.gain > 0 && squaresNamed([place, otherPlace]).join() === [a.square, b.square].join();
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
      leavesLess: (said) =>
        said.count === gainIn(a.replies) && said.gain === gainIn(b.replies) && said.count < said.gain,
      saferPlot: (said) =>
        namesPlots(said) &&
        said.chance === riskOf(game, a) &&
        said.otherChance === riskOf(game, b) &&
        said.chance < said.otherChance,
      growsBothWays: (said) =>
        hasAnotherTurn &&
        namesPlots(said) &&
        openEndsOf(a, seat) === 2 &&
        said.count === openEndsOf(b, seat) &&
        said.count < 2,
      sparesPlot: () => losesPlot(b) && !losesPlot(a),
      withholdsFerry: () => b.left.some(({ isFerry }) => isFerry) && !a.left.some(({ isFerry }) => isFerry),
      leavesOnlyTolls: () => a.left.every(({ toll }) => toll > 0) && b.left.some(({ toll }) => toll === 0),
      blocks: (said) => a.gain > 0 && said.gain === worthToOthers(game, a) && worthToOthers(b.game, a) > 0,
      guardsPlot: () => a.builtHouse && worthToOthers(a.game, a) === 0 && worthToOthers(b.game, a) > 0,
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
      ferryThenWins(said) {
        const next = a.left.find(({ square }) => square === a.square + Number(said.nextFace));
        const isNamed = next !== undefined && next.gain > 0 && squaresNamed(said.place)[0] === next.square;
        return a.isFerry && isNamed && said.swing === swingOf(next) && said.otherSwing === swingOf(b);
      },
      ferryIsFree: ({ nextFace, further }) =>
        a.isFerry &&
        a.left.some(
          (next) =>
            next.square === a.square + Number(nextFace) &&
            swingOf(next) >= swingOf(b) &&
            (further === 0 || (hasAnotherTurn && further === a.face + next.square - a.square - b.face)),
        ),
      ferryAndAgain: (said) => a.isFerry && said.count === b.gain,
      beatsFerry: (said) => b.isFerry && said.gain === a.gain && said.count === gainIn(b.left) && said.count < a.gain,
      takesBeforeFerry: (said) =>
        b.isFerry &&
        a.tookPlot &&
        said.swing === swingOf(a) &&
        said.otherSwing === leadGainOf(b) &&
        said.swing > said.otherSwing,
      plotCanWait: (said) => b.gain > 0 && squaresNamed(said.place)[0] === b.square,
      plotMayNotLast: (said) => b.gain > 0 && squaresNamed(said.place)[0] === b.square && canBeWon(b),
      inAll: (said) =>
        isForecast(said) &&
        said.points > 0 &&
        (String(said.now) === 'behind') === (!a.isFerry && leadGainOf(b) + b.pay > leadGainOf(a) + a.pay),
      replyGains: (said) => said.high > said.low && arePlots(said.place, 1),
      replyFerry: (said) => said.high > said.low,
      nextGains: (said) => hasAnotherTurn && said.high > said.low && arePlots(said.place, 1),
      nextFerry: (said) => hasAnotherTurn && said.high > said.low,
      lapCanWait: (said) => said.pay === b.pay && a.pay === 0 && round + 3 <= game.view().lastRound,
      plotsToCome: (said) => isForecast(said) && arePlots(said.places, said.count),
      plotsKeptFrom: (said) => isForecast(said) && arePlots(said.places, said.count),
      coinsToCome: (said) => isForecast(said) && said.coins > 0,
      streetsToCome: isForecast,
      ferryIntoTolls: () => b.isFerry && b.left.every(({ toll }) => toll > a.toll),
      ferryCanWait: (said) =>
        b.isFerry && hasAnotherTurn && said.gain === a.gain && ahead(a).some(({ square }) => square === b.square),
    };
    const namesBoth = (said: Said): boolean => said.face === a.face && said.otherFace === b.face;
    return Object.fromEntries(
      Object.entries(checks).map(([code, check]) => [code, (said: Said) => namesBoth(said) && Boolean(check?.(said))]),
    );
  },
};
