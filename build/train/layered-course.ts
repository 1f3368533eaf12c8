// This is the course of any network of sparse layers. Games cost more than learning, so each lesson is used twice.
import { sum } from '../../engine/coach/chances.ts';
import type { Layers } from '../../engine/coach/layers.ts';
import { packWeights } from '../../engine/coach/weights.ts';
import { shuffled, type Draw } from '../../engine/core/random.ts';
import { drawsFor, type Course } from './course.ts';
import { Descent, firstWeights } from './descent.ts';

/** The rate falls in a straight line to this share of its first value. */
const LAST_SHARE = 0.01;

interface Plan<Network, Lesson> extends Pick<Course, 'rounds' | 'gamesPerRound'> {
  firstRate: number;
  start?: Float64Array;
  newNetwork(): Network;
  player(network: Network): (done: number, draw: Draw) => Lesson[];
  /** The teacher learns from one lesson, and returns the mean squared error that the network had on it. */
  teacher(network: Network, descent: Descent): (lesson: Lesson) => number;
}

export function layeredCourse<Network extends Layers, Lesson>(plan: Plan<Network, Lesson>): Course<Lesson> {
  const [pupil, player] = [plan.newNetwork(), plan.newNetwork()];
  pupil.use(plan.start ?? firstWeights(pupil, drawsFor('first weights')));
  const descent = new Descent(pupil);
  const [teach, play] = [plan.teacher(pupil, descent), plan.player(player)];
  return {
    ...plan,
    state: [pupil.weights, descent.squares],
    playGame(weights, done, draw) {
      player.use(weights);
      return play(done, draw);
    },
    learn(latest, earlier, done, draw) {
      descent.beginRound(plan.firstRate * Math.max(LAST_SHARE, 1 - done));
      const errors = shuffled([...earlier, ...latest], draw).map(teach);
      return Math.sqrt(sum(errors) / errors.length);
    },
    finish: () => packWeights(pupil.weights),
  };
}
