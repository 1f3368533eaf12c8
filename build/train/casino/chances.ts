import type { Network } from '../../../engine/coach/network.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import type { Draw } from '../../../engine/core/random.ts';
import { CASINO_BOTS } from '../../../engine/games/casino/bots.ts';
import { betweenEquals, FEATURE_COUNT } from '../../../engine/games/casino/expert/features.ts';
import { Lookahead } from '../../../engine/games/casino/expert/lookahead.ts';
import { Race } from '../../../engine/games/casino/expert/race.ts';
import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import type { Course } from '../course.ts';
import { denseCourse, type Turn } from '../dense-course.ts';
import { stepAt, studyGame } from './play.ts';

function playGame(network: Network, draw: Draw): Turn[] {
  const estimator = betweenEquals(network);
  const best: Bot<CasinoTypes> = (choice, look) => {
    const chances = new Lookahead(Race.of(look()), estimator, 0).afterEach(choice.question);
    return stepAt(choice, chances.indexOf(Math.max(...chances)));
  };
  const { simple, steady, reckless, random } = CASINO_BOTS;
  const buyer: Bot<CasinoTypes> = (choice, ...rest) => (choice.kind === 'offer' ? simple : best)(choice, ...rest);
  const habits = [simple, steady, steady, reckless, random, buyer, best, best, best, best];
  return studyGame(
    () => [0, 1].map(() => habits[draw(habits.length)]),
    draw,
    (race) => {
      const estimate = estimator(race);
      return {
        features: network.features.slice(),
        mover: race.mover,
        estimate,
        lookedAhead: new Lookahead(race, estimator, 0).afterThrow(),
      };
    },
  );
}

export function casinoCourse(): Course {
  return denseCourse({
    featureCount: FEATURE_COUNT,
    hidden: 32,
    rounds: 800,
    gamesPerRound: 80,
    lambda: 0.95,
    playGame,
  });
}
