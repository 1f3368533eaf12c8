import { randomBot, type Bot } from '../bot.ts';
import { expertOf } from '../coach/evaluator.ts';
import { answer } from '../prompt.ts';
import { landEvaluator } from './expert/evaluator.ts';
import { TOP_LEVEL } from './tariff.ts';

/** Buys and upgrades whenever it can, up to a level. Never pays for two dice or for bail. */
function builder(highestLevel: number): Bot {
  return (choice) => {
    const builds = choice.question === 'buy' || choice.question === 'upgrade';
    return answer(choice, builds && choice.affordable && choice.level <= highestLevel);
  };
}

export const LAND_BOTS = {
  random: randomBot,
  greedy: builder(TOP_LEVEL),
  steady: builder(1),
  expert: expertOf(landEvaluator),
};
