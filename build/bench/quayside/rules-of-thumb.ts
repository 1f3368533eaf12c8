// A game is shallow if a rule that fits in a sentence plays it about as well as the expert. These are five such rules.
import type { Bot } from '../../../engine/core/bot.ts';
import { takingBest } from '../../../engine/games/quayside/bots.ts';
import { prospectOf, swingOf, type Prospect } from '../../../engine/games/quayside/expert/prospects.ts';
import type { QuaysideTypes } from '../../../engine/games/quayside/types.ts';

/** Every rule counts the swing, the lap's pay and 3 for a ferry, and adds its own idea. */
const adding = (bonus: (prospect: Prospect) => number): Bot<QuaysideTypes> =>
  takingBest((position, face, dice) => {
    const prospect = prospectOf(position, dice, face);
    return swingOf(prospect) + prospect.pay + (prospect.effect === 'ferry' ? 3 : 0) + bonus(prospect);
  });

const guarding = ({ guards }: Prospect): number => guards / 2;
const leaving = ({ effect, leavesGain, leavesLoss }: Prospect): number =>
  (effect === 'ferry' ? leavesGain : -leavesGain - leavesLoss) / 2;

export const RULES_OF_THUMB = {
  'guard streets': adding(guarding),
  'leave little': adding(leaving),
  'keep room to grow': adding(({ room }) => room / 2),
  'guard, and leave little': adding((prospect) => guarding(prospect) + leaving(prospect)),
  'guard, leave little and keep room': adding((prospect) => guarding(prospect) + leaving(prospect) + prospect.room / 2),
};
