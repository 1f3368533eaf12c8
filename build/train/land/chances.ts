import type { Network } from '../../../engine/coach/network.ts';
import { shuffled, type Draw } from '../../../engine/core/random.ts';
import { QUICK_ROUNDS } from '../../../engine/games/land/constants.ts';
import { knownChance } from '../../../engine/games/land/expert/endgame.ts';
import {
  betweenEquals,
  describePosition,
  FEATURE_COUNT,
  ONE_DIE,
  TWO_DICE_ODDS,
} from '../../../engine/games/land/expert/features.ts';
import { Lookahead } from '../../../engine/games/land/expert/lookahead.ts';
import { FastDice } from '../../../engine/games/land/static/fast-dice.ts';
import { StaticLandGame } from '../../../engine/games/land/static/game.ts';
import { BUY_ASKED, OVER, THROWING, TWO_DICE_ASKED, UPGRADE_ASKED } from '../../../engine/games/land/static/phase.ts';
import { greedyPolicy, steadyPolicy, type Policy } from '../../../engine/games/land/static/simulate.ts';
import type { Course } from '../course.ts';
import { denseCourse, type Turn } from '../dense-course.ts';
import { polish, type Residual } from '../polish.ts';

/** A Habit is the policy that a seat follows. If it is undefined, the seat plays what the network thinks best. */
type Habit = Policy | undefined;

const miser: Policy = () => false;
const tosser =
  (dice: FastDice): Policy =>
  () =>
    dice.throw() <= 3;

/** Two seats in five play their best. The others play weakly, so that the network sees their positions too. */
function mixedTable(draw: Draw, dice: FastDice): Habit[] {
  const habits: Policy[] = [
    steadyPolicy,
    greedyPolicy,
    miser,
    tosser(dice),
    ({ phase }) => phase === BUY_ASKED,
    ({ phase }) => dice.throw() <= (phase === BUY_ASKED || phase === UPGRADE_ASKED ? 4 : 1),
  ];
  return [0, 1].map(() => habits.at(draw(10)));
}

/** Mostly seats weak players, whose long games reach odd positions where the network's errors add up to drift. */
function weakTable(draw: Draw, dice: FastDice): Habit[] {
  const random = tosser(dice);
  const pairs: Habit[][] = [
    [miser, random],
    [miser, random],
    [miser, greedyPolicy],
    [random, greedyPolicy],
    [undefined, undefined],
    [undefined, undefined],
    [undefined, steadyPolicy],
  ];
  return shuffled(pairs.at(draw(12)) ?? mixedTable(draw, dice), draw);
}

/** Calls `observe` as each turn opens, with the mover's chances after choosing one die and two dice. */
function playGame(
  game: StaticLandGame,
  seat: typeof mixedTable,
  network: Network,
  draw: Draw,
  observe: (game: StaticLandGame, lookahead: Lookahead, chances: number[]) => void,
): void {
  const dice = new FastDice(String(draw(2 ** 31)));
  const habits = seat(draw, dice);
  // The depth is 0 so that the network also learns the last turns, which a deeper search asks it about when it stops.
  const lookahead = new Lookahead(game, betweenEquals(network), 0);
  for (game.start(); game.phase !== OVER;) {
    const [no, yes] = [lookahead.afterAnswer(false), lookahead.afterAnswer(true)];
    if (game.phase === TWO_DICE_ASKED) observe(game, lookahead, [no, yes]);
    game.answer(habits[game.mover]?.(game) ?? yes > no);
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
}

function featuresOf(game: StaticLandGame): Float64Array {
  const features = new Float64Array(FEATURE_COUNT);
  describePosition(game, features);
  return features;
}

function gatherTurns(newGame: () => StaticLandGame, network: Network, draw: Draw): Turn[] {
  const turns: Turn[] = [];
  playGame(newGame(), mixedTable, network, draw, (game, lookahead, chances) => {
    turns.push({
      features: featuresOf(game),
      mover: game.mover,
      estimate: lookahead.judge(),
      lookedAhead: Math.max(...chances),
    });
  });
  return turns;
}

/** Returns the position as a weighted term of the first seat's chance, or no term if its result is known. */
function termOf(game: StaticLandGame, weight: number): Residual['terms'] {
  if (game.phase === OVER || knownChance(game) !== undefined) return [];
  return [{ features: featuresOf(game), weight: game.mover === 0 ? weight : -weight }];
}

function gatherResiduals(newGame: () => StaticLandGame, network: Network, draw: Draw): Residual[] {
  const residuals: Residual[] = [];
  const copy = newGame();
  const ahead = new Lookahead(copy, betweenEquals(network), 0);
  playGame(newGame(), weakTable, network, draw, (game, lookahead, [no, yes]) => {
    const terms = (yes > no ? TWO_DICE_ODDS : ONE_DIE).flatMap((odds, points) => {
      if (odds === 0) return [];
      copy.copyFrom(game);
      copy.answer(yes > no);
      copy.diceLeft = 1;
      copy.throwDice(points);
      if (copy.phase !== OVER && copy.phase !== TWO_DICE_ASKED)
        copy.answer(ahead.afterAnswer(true) > ahead.afterAnswer(false));
      return termOf(copy, odds);
    });
    const drift = Math.max(no, yes) - lookahead.judge();
    residuals.push({ drift: game.mover === 0 ? drift : -drift, terms: [...terms, ...termOf(game, -1)] });
  });
  return residuals;
}

function courseFor(name: string, newGame: () => StaticLandGame, gamesPerRound: number, lambda: number): Course {
  const polishing = { name, featureCount: FEATURE_COUNT, rounds: 8, gamesPerRound: 300 };
  return denseCourse({
    featureCount: FEATURE_COUNT,
    hidden: 24,
    rounds: 700,
    gamesPerRound,
    lambda,
    playGame: (...rest) => gatherTurns(newGame, ...rest),
    polish: (start) => polish({ ...polishing, start, playGame: (...rest) => gatherResiduals(newGame, ...rest) }),
  });
}

export const landCourse = (): Course => courseFor('Land', () => new StaticLandGame(), 24, 0.98);
export const quickLandCourse = (): Course =>
  courseFor('Quick Land', () => new StaticLandGame(QUICK_ROUNDS, true), 32, 0.8);
