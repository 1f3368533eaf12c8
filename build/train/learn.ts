// Learns a game's chances from games against itself and against weaker habits.
import { mean, sum } from '../../engine/coach/chances.ts';
import { Network, type Weights } from '../../engine/coach/network.ts';
import { SeededRandom, shuffled, type Draw } from '../../engine/core/random.ts';
import { Adam, type Sample } from './adam.ts';

const BATCH = 64;
const LAST_RATE = 2e-5;

/** A position that the network judged, and what a look one turn ahead made of it. Both are the mover's chances. */
export interface Turn {
  features: Float64Array;
  mover: number;
  estimate: number;
  lookedAhead: number;
}

/** The same for a model that gives every seat's chance. */
export interface TableTurn {
  bySeat: Float64Array[];
  estimates: number[];
  lookedAhead: number[];
}

export interface Course {
  name: string;
  featureCount: number;
  /** A multiple of four. */
  hidden: number;
  /** Weights to go on from, for no more hidden units than this course has. */
  start?: Weights;
  firstRate?: number;
  rounds: number;
  gamesPerRound: number;
  /** How much of each later turn's correction reaches back to an earlier one. */
  lambda: number;
  playGame(network: Network, draw: Draw): Turn[] | TableTurn[];
}

/**
 * TD(λ) with the luck taken out. A turn's target is its own lookahead, plus the amounts by which later lookaheads
 * corrected the network. Those corrections are a review's drift, so this trains it towards zero.
 */
function toSamples(turns: Turn[], lambda: number): Sample[] {
  let firstSeatsCorrection = 0;
  return turns.toReversed().map(({ features, mover, estimate, lookedAhead }) => {
    const sign = mover === 0 ? 1 : -1;
    const target = Math.min(1, Math.max(0, lookedAhead + sign * lambda * firstSeatsCorrection));
    firstSeatsCorrection = sign * (target - estimate);
    return { features, target };
  });
}

function toTableSamples(turns: TableTurn[], lambda: number): Sample[] {
  let corrections: number[] = [];
  return turns.toReversed().map(({ bySeat, estimates, lookedAhead }) => {
    const targets = lookedAhead.map((chance, seat) => chance + lambda * (corrections[seat] ?? 0));
    corrections = targets.map((target, seat) => target - estimates[seat]);
    return { bySeat, targets: forcedToAddUp(targets) };
  });
}

function forcedToAddUp(targets: number[]): number[] {
  const chances = targets.map((target) => Math.max(0, target));
  return chances.map((chance) => chance / sum(chances));
}

const isOfTable = (turns: Turn[] | TableTurn[]): turns is TableTurn[] => turns.some((turn) => 'bySeat' in turn);

const errorOf = (turn: Turn | TableTurn): number =>
  Math.abs('bySeat' in turn ? turn.estimates[0] - turn.lookedAhead[0] : turn.estimate - turn.lookedAhead);

function firstWeights({ featureCount, hidden, start }: Course, draw: Draw): number[] {
  const units = Array.from({ length: hidden * (featureCount + 1) }, () => (draw(2001) - 1000) / 6000);
  if (!start) return [...units, ...Array<number>(featureCount).fill(0)];
  // New units start with an output weight of 0, so they change nothing at first.
  const silent = units.map((weight, index) => (index % (featureCount + 1) === featureCount ? 0 : weight));
  return [...silent.slice(start.weights.length - featureCount), ...start.weights];
}

export function learn(course: Course): Weights {
  const { name, featureCount, hidden, firstRate = 2e-3, rounds, gamesPerRound, lambda, playGame } = course;
  const draw = new SeededRandom(`training ${name}`).draws('setup');
  const network = new Network({ features: featureCount, hidden, weights: firstWeights(course, draw) }, featureCount);
  const adam = new Adam(network);

  for (let round = 0; round < rounds; round++) {
    const games = Array.from({ length: gamesPerRound }, () => playGame(network, draw));
    const samples = shuffled(
      games.flatMap((turns) => (isOfTable(turns) ? toTableSamples(turns, lambda) : toSamples(turns, lambda))),
      draw,
    );
    const rate = firstRate * (LAST_RATE / firstRate) ** ((round / rounds) ** 1.5);
    for (let start = 0; start < samples.length; start += BATCH) adam.learn(samples.slice(start, start + BATCH), rate);
    if (round % 50 > 0) continue;
    const error = mean(games.flat().map(errorOf));
    console.log(`${name}: round ${round} of ${rounds}, ${(100 * error).toFixed(3)} points from its own lookahead`);
  }
  return network.toFile();
}
