import { randomBot, type Bot } from '../bot.ts';
import { expertOf } from '../coach/evaluator.ts';
import { answer } from '../prompt.ts';
import { casinoEvaluator } from './expert/evaluator.ts';

/** Buys whatever leaves it some money, and always bets on high. */
function bettor(stake: (balance: number) => number): Bot {
  return (choice) =>
    choice.kind === 'bet'
      ? { kind: 'bet', amount: stake(choice.balance), call: 'high' }
      : answer(choice, choice.price < choice.balance);
}

export const CASINO_BOTS = {
  random: randomBot,
  simple: bettor((balance) => Math.min(100, balance)),
  steady: bettor((balance) => Math.ceil(balance / 4)),
  reckless: bettor((balance) => balance),
  expert: expertOf(casinoEvaluator),
};
