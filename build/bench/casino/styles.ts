// These bots play Casino in styles that the rating was not fitted on, so they are a fair test of the rating.
import type { Bot } from '../../../engine/core/bot.ts';
import { answer } from '../../../engine/games/board/answers.ts';
import type { Offer } from '../../../engine/games/board/types.ts';
import type { BetPrompt, CasinoTypes } from '../../../engine/games/casino/types.ts';

/** Makes a bot. `stake` is given the prompt and the opponent's balance, and returns 0 to decline the bet. */
function player(buys: (offer: Offer) => boolean, stake: (bet: BetPrompt, rival: number) => number): Bot<CasinoTypes> {
  return (choice, look) => {
    if (choice.kind === 'offer') return answer(choice, choice.total < choice.balance && buys(choice));
    const amount = Math.min(choice.balance, Math.ceil(stake(choice, look().scores[1 - choice.seat])));
    return amount > 0 ? { kind: 'bet', amount, call: 'high' } : answer(choice, false);
  };
}

const [always, never] = [(): boolean => true, (): boolean => false];
const cheap = ({ total }: Offer): boolean => total <= 200;

export const casinoStyles: Record<string, Bot<CasinoTypes>> = {
  'never bets': player(always, () => 0),
  'bets a tenth': player(cheap, ({ balance }) => balance / 10),
  'bets half': player(never, ({ balance }) => balance / 2),
  'bets three quarters': player(always, ({ balance }) => (3 * balance) / 4),
  'bets $500': player(always, () => 500),
  'bets $2,000': player(never, () => 2000),
  'bets to catch up': player(cheap, ({ balance }, rival) => Math.min(0.9 * balance, Math.max(100, rival - balance))),
  'keeps $3,000 back': player(cheap, ({ balance }) => balance - 3000),
};
