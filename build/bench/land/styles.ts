// These bots play Land in styles that the rating was not fitted on, so they are a fair test of the rating.
import type { Bot } from '../../../engine/core/bot.ts';
import { answer } from '../../../engine/games/board/answers.ts';
import type { LandOffer, LandTypes, LandView } from '../../../engine/games/land/types.ts';

function agreeing(wants: (offer: LandOffer, view: LandView) => boolean): Bot<LandTypes> {
  return (offer, look) => answer(offer, offer.affordable && wants(offer, look()));
}

const isModest = ({ builds, level }: LandOffer): boolean => builds && level <= 1;

export const landStyles: Record<string, Bot<LandTypes>> = {
  'never upgrades': agreeing(({ question }) => question === 'buy'),
  'builds to level 2': agreeing(({ builds, level }) => builds && level <= 2),
  'builds early': agreeing(({ builds }, { round }) => builds && round <= 20),
  'starts late': agreeing((offer, { round }) => isModest(offer) && round > 12),
  'buys one half': agreeing((offer) => isModest(offer) && offer.square < 18),
  'pays bail': agreeing((offer) => isModest(offer) || offer.question === 'bail'),
  'likes two dice': agreeing(
    (offer, { round }) => isModest(offer) || (offer.question === 'two-dice' && round % 5 === 0),
  ),
  'keeps a reserve': agreeing((offer) => isModest(offer) && offer.balance > 75_000),
  'builds when behind': agreeing(({ builds, seat }, { scores }) => builds && scores[seat] <= scores[1 - seat]),
};
