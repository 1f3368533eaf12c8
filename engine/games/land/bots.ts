import type { Bot } from '../../core/bot.ts';
import { answer, tossCoin } from '../board/answers.ts';
import { TOP_LEVEL } from './constants.ts';
import { landExpert } from './expert/bot.ts';
import type { LandTypes } from './types.ts';

/** Makes a bot that buys and upgrades whenever it can, up to a level. The bot never pays for two dice or for bail. */
function builder(highestLevel: number): Bot<LandTypes> {
  return (offer) => answer(offer, offer.builds && offer.affordable && offer.level <= highestLevel);
}

/** The bot builds a level only while `roundsNeeded[level]` rounds are left, or always if there is no last round. */
function stoppingInTime(roundsNeeded: number[]): Bot<LandTypes> {
  return (offer, look) => {
    if (!offer.builds || !offer.affordable || offer.level >= roundsNeeded.length) return answer(offer, false);
    const { lastRound = Infinity, round } = look();
    return answer(offer, lastRound - round >= roundsNeeded[offer.level]);
  };
}

export const LAND_BOTS: Record<string, Bot<LandTypes>> = {
  random: (offer, _look, draw) => tossCoin(offer, draw),
  miser: (offer) => answer(offer, false),
  greedy: builder(TOP_LEVEL),
  steady: builder(1),
  eager: stoppingInTime([8, 8, 20, 40]),
  timely: stoppingInTime([24, 28]),
  expert: landExpert,
};
