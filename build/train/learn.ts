import { mean, sum } from '../../engine/coach/chances.ts';
import { Network, type Weights } from '../../engine/coach/network.ts';
import { SeededRandom, shuffled, type Draw } from '../../engine/core/random.ts';
import { Adam, type Sample } from './adam.ts';

const BATCH = 64;
const LAST_RATE = 2e-5;

/** A Turn holds the mover's chance as the network estimates it, and as found by looking one turn ahead. */
export interface Turn {
  features: Float64Array;
  mover: number;
  estimate: number;
  lookedAhead: number;
}

/** A TableTurn is like a Turn, but for a model that gives every seat's chance. */
export interface TableTurn {
  bySeat: Float64Array[];
  estimates: number[];
  lookedAhead: number[];
}

export interface Course {
  name: string;
  featureCount: number;
  /** The number of hidden units must be a multiple of four. */
  hidden: number;
  /** Training continues from these weights if they are given. They must have no more hidden units than `hidden`. */
  start?: Weights;
  firstRate?: number;
  rounds: number;
  gamesPerRound: number;
  /** Lambda is the share of each later turn's correction that is passed back to the turn before it. */
  lambda: number;
  playGame(network: Network, draw: Draw): Turn[] | TableTurn[];
}

// Makes training targets by TD(λ), with the luck taken out. A turn's target is its own lookahead, plus the amounts by
// which later lookaheads corrected the network. A review reports those corrections as drift, so training reduces drift.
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
  // New hidden units start with an output weight of 0, so that they do not change the predictions at first.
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
