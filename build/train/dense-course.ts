// This is the course of the small, dense networks that Land and Casino use. They learn by TD(λ).
import { mean } from '../../engine/coach/chances.ts';
import { Network, type Weights } from '../../engine/coach/network.ts';
import { shuffled, type Draw } from '../../engine/core/random.ts';
import { Adam, type Sample } from './adam.ts';
import { drawsFor, type Course } from './course.ts';

const BATCH = 64;
const RATE = { first: 2e-3, last: 2e-5 };

/** A Turn holds the mover's chance as the network estimates it, and as found by looking one turn ahead. */
export interface Turn {
  features: Float64Array;
  mover: number;
  estimate: number;
  lookedAhead: number;
}

interface Plan extends Pick<Course, 'rounds' | 'gamesPerRound'> {
  featureCount: number;
  /** The number of hidden units must be a multiple of four. */
  hidden: number;
  /** Lambda is the share of each later turn's correction that is passed back to the turn before it. */
  lambda: number;
  playGame(network: Network, draw: Draw): Turn[];
  polish?(weights: Weights): Weights;
}

type Lesson = Sample & { error: number };

// Makes training targets by TD(λ), with the luck taken out. A turn's target is its own lookahead, plus the amounts by
// which later lookaheads corrected the network. A review reports those corrections as drift, so training reduces drift.
function toLessons(turns: Turn[], lambda: number): Lesson[] {
  let firstSeatsCorrection = 0;
  return turns.toReversed().map(({ features, mover, estimate, lookedAhead }) => {
    const sign = mover === 0 ? 1 : -1;
    const target = Math.min(1, Math.max(0, lookedAhead + sign * lambda * firstSeatsCorrection));
    firstSeatsCorrection = sign * (target - estimate);
    return { features, target, error: Math.abs(target - estimate) };
  });
}

export function denseCourse(plan: Plan): Course<Lesson> {
  const { featureCount: features, hidden, lambda, polish = (weights) => weights } = plan;
  const drawWeight = drawsFor('first weights');
  const units = Array.from({ length: hidden * (features + 1) }, () => (drawWeight(2001) - 1000) / 6000);
  const first = { features, hidden, weights: [...units, ...Array<number>(features).fill(0)] };
  const [pupil, player] = [new Network(first, features), new Network(first, features)];
  const adam = new Adam(pupil);
  return {
    ...plan,
    state: [pupil.weights, ...adam.state],
    playGame(weights, _done, draw) {
      player.weights.set(weights);
      return toLessons(plan.playGame(player, draw), lambda);
    },
    learn(latest, _earlier, done, draw) {
      const lessons = shuffled(latest, draw);
      const rate = RATE.first * (RATE.last / RATE.first) ** (done ** 1.5);
      for (let start = 0; start < lessons.length; start += BATCH) adam.learn(lessons.slice(start, start + BATCH), rate);
      return mean(lessons.map(({ error }) => error));
    },
    finish: () => `${JSON.stringify(polish(pupil.toFile()))}\n`,
  };
}
