import { readWeights } from '../../../engine/coach/weights.ts';
import { AnglerNetwork, CARDS, CENTRE, outputOf, SHARPNESS } from '../../../engine/games/angler/expert/network.ts';
import type { Course } from '../course.ts';
import type { Descent } from '../descent.ts';
import { layeredCourse } from '../layered-course.ts';
import { MARGINS, playGame, type Lesson } from './games.ts';

/** A lesson has many margins, so each one's error counts for this much. */
const SHARE = 0.05;

function teach(network: AnglerNetwork, descent: Descent, { after, targets }: Lesson): number {
  network.estimate(after);
  const {
    centre,
    slope,
    outputs: { first },
  } = network;
  const { errors } = descent;
  let squares = 0;
  MARGINS.forEach((margin, at) => {
    const miss = network.chanceOf(margin) - targets[at];
    squares += miss * miss;
    errors[first + outputOf(margin)] += SHARE * miss;
    errors[first + CENTRE] += SHARE * miss * slope * CARDS;
    errors[first + SHARPNESS] += SHARE * miss * 0.5 * slope * (centre + 0.5 - margin);
  });
  const { cards, moment, product, chain } = network.part;
  for (const layer of chain.toReversed()) descent.back(layer);
  descent.backThroughProduct(product, cards, moment);
  return squares / MARGINS.length;
}

const COMMON = {
  newNetwork: () => new AnglerNetwork(),
  teacher: (network: AnglerNetwork, descent: Descent) => (lesson: Lesson) => teach(network, descent, lesson),
};

export function anglerCourse(): Course<Lesson> {
  return layeredCourse({
    ...COMMON,
    rounds: 1700,
    gamesPerRound: 80,
    firstRate: 0.045,
    player: (network) => (done, draw) => playGame({ network }, 0.4 + 0.3 * done, draw),
  });
}

/** This course starts from the main network's weights on disk, so that network must be trained first. */
export function anglerExploitCourse(): Course<Lesson> {
  return layeredCourse({
    ...COMMON,
    rounds: 250,
    gamesPerRound: 200,
    firstRate: 0.012,
    start: readWeights('engine/games/angler/expert', 'angler'),
    player: (network) => (_done, draw) => playGame({ network, greedySeat: draw(2) }, 0.6, draw),
  });
}
