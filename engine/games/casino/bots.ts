import type { Bot } from '../../core/bot.ts';
import { answer, tossCoin } from '../board/answers.ts';
import { SMALL_BET } from './constants.ts';
import { casinoExpert } from './expert/bot.ts';
import { CALLS, type CasinoTypes } from './types.ts';

/** Makes a bot that buys every square that leaves it some money, and always bets the given stake on high. */
function bettor(stake: (balance: number) => number): Bot<CasinoTypes> {
  return (choice) =>
    choice.kind === 'bet'
      ? { kind: 'bet', amount: stake(choice.balance), call: 'high' }
      : answer(choice, choice.total < choice.balance);
}

const random: Bot<CasinoTypes> = (choice, _look, draw) => {
  if (choice.kind === 'offer') return tossCoin(choice, draw);
  return draw(2) === 1
    ? { kind: 'bet', amount: 1 + draw(choice.balance), call: CALLS[draw(2)] }
    : answer(choice, false);
};

/** The bold bot never buys. It bets the least that would win the game or, if it has less, everything. */
const bold: Bot<CasinoTypes> = (choice) =>
  choice.kind === 'bet'
    ? { kind: 'bet', amount: Math.min(choice.winningBet, choice.balance), call: 'high' }
    : answer(choice, false);

export const CASINO_BOTS = {
  random,
  simple: bettor((balance) => Math.min(SMALL_BET, balance)),
  steady: bettor((balance) => Math.ceil(balance / 4)),
  bold,
  reckless: bettor((balance) => balance),
  expert: casinoExpert,
};
