// In a game with dice, a line's throws are chosen one at a time, so that its luck stays as near to zero as it can.
import type { Evaluator } from '../../core/evaluator.ts';
import type { TableGame } from '../../core/game.ts';
import { isChoice, isOver } from '../../core/prompt.ts';
import { FACES, isRoll, type Roll, type Step } from '../../core/step.ts';
import { chancesByFace, mean } from '../chances.ts';
import {
  afterSteps,
  bestStep,
  leadIn,
  leastBy,
  turnsShown,
  TYPICAL_LUCK,
  type Finding,
  type Opening,
  type Way,
} from './way.ts';

/** Of throws that are equally typical, a middling one is taken. */
const MIDDLE_FIRST = [3, 4, 2, 5, 1, 6];
/** A line repeats the other line's throw if that leaves it this little luck, so that the two are easier to compare. */
const SLIGHT_LUCK = 0.01;
/** After this many turns, a line ends at a throw that has no typical face. Before that, it shows two ways. */
const TURNS_BEFORE_ENDING = 2;
/** Each of two ways is followed through the turn of its throw and the next. */
const TURNS_OF_A_FORK = 2;

export const roll = (face: number): Roll => ({ kind: 'roll', face });

/** The dice are on the side of the defence: each throw is the one that leaves the winner the smallest lead. */
function* forcedWay(coach: Evaluator, start: TableGame, opening: Step[], winner: number): Finding<Way> {
  const steps = [...opening];
  const game = afterSteps(start, steps);
  for (let { prompt } = game; !isOver(prompt); { prompt } = game) {
    const step = yield* isChoice(prompt) ? bestStep(coach, game, prompt) : hardestThrow(coach, game, winner);
    steps.push(step);
    game.apply(step);
  }
  return { kind: 'forced', start, steps, share: 1 };
}

function* hardestThrow(coach: Evaluator, game: TableGame, winner: number): Finding<Step> {
  const leads: number[] = [];
  for (const face of FACES) {
    const after = afterSteps(game, [roll(face)]);
    const { prompt } = after;
    if (isChoice(prompt)) after.apply(yield* bestStep(coach, after, prompt));
    leads.push(leadIn(after, winner));
  }
  return roll(leastBy(MIDDLE_FIRST, (face) => leads[face - 1]));
}

/** A bet's die has two results that are equally likely, so neither is typical, however little is at stake. */
const isEvenToss = (chances: number[]): boolean =>
  chances.every((chance) => chances.filter((other) => other === chance).length === FACES.length / 2);

interface Walk {
  coach: Evaluator;
  seat: number;
  /** The walk ends as this turn opens. */
  endTurn: number;
  /** These are the faces that the other line threw. */
  otherFaces: number[];
}

/** Adds typical throws and best moves to a way. If it stops at a throw with no typical face, it returns their chances. */
function* walk({ coach, seat, endTurn, otherFaces }: Walk, way: Way): Finding<number[] | undefined> {
  const game = afterSteps(way.start, way.steps);
  let luck = 0;
  for (let { prompt } = game; !isOver(prompt) && game.turn < endTurn; { prompt } = game) {
    if (isChoice(prompt)) {
      way.steps.push(yield* bestStep(coach, game, prompt));
    } else {
      const chances = chancesByFace(coach, game).map((each) => each[seat]);
      yield;
      const luckAfter = (face: number): number => luck + chances[face - 1] - mean(chances);
      const thrown = way.steps.filter(isRoll).length;
      const repeated = otherFaces.slice(thrown, thrown + 1).find((face) => Math.abs(luckAfter(face)) <= SLIGHT_LUCK);
      const face = repeated ?? leastBy(MIDDLE_FIRST, (each) => Math.abs(luckAfter(each)));
      if (Math.abs(luckAfter(face)) > TYPICAL_LUCK || (thrown === 0 && isEvenToss(chances))) return chances;
      luck = luckAfter(face);
      way.steps.push(roll(face));
    }
    game.apply(way.steps[way.steps.length - 1]);
  }
  return undefined;
}

/** Parts a way in two at a throw: the faces that are better than the mean, and the rest. Each shows its most typical. */
function forkAt({ start, steps }: Way, chances: number[]): Way[] {
  const chanceOf = (face: number): number => chances[face - 1];
  return (['well', 'badly'] as const).map((kind) => {
    const faces = MIDDLE_FIRST.filter((face) => chanceOf(face) > mean(chances) === (kind === 'well'));
    const chance = mean(faces.map(chanceOf));
    const face = leastBy(faces, (each) => Math.abs(chanceOf(each) - chance));
    const fork = { after: steps.length, faces: faces.toSorted(), chance };
    return { kind, start, steps: [...steps, roll(face)], share: faces.length / FACES.length, fork };
  });
}

export function* thrownWays(coach: Evaluator, start: TableGame, seat: number, openings: Opening[]): Finding<Way[][]> {
  const all: Way[][] = [];
  for (const { steps, isExact, forcedWinner } of openings) {
    if (forcedWinner !== undefined) {
      all.push([yield* forcedWay(coach, start, steps, forcedWinner)]);
      continue;
    }
    const otherFaces = (all.at(0)?.[0].steps ?? []).filter(isRoll).map(({ face }) => face);
    const until = (endTurn: number): Walk => ({ coach, seat, endTurn: isExact ? Infinity : endTurn, otherFaces });
    const way: Way = { kind: 'typical', start, steps: [...steps], share: 1 };
    const chances = yield* walk(until(start.turn + turnsShown(start)), way);
    const { turn } = afterSteps(start, way.steps);
    const forks = chances && (isExact || turn < start.turn + TURNS_BEFORE_ENDING) ? forkAt(way, chances) : [];
    for (const fork of forks) yield* walk(until(turn + TURNS_OF_A_FORK), fork);
    all.push(forks.length > 0 ? forks : [way]);
  }
  return all;
}
