import { expertStep } from '../../../coach/expert.ts';
import type { Bot } from '../../../core/bot.ts';
import { answer } from '../../board/answers.ts';
import type { Offer } from '../../board/types.ts';
import { GO_BONUS, GOAL, PAYOUT } from '../constants.ts';
import type { BetPrompt, CasinoStep, CasinoTypes, CasinoView } from '../types.ts';
import { casinoEvaluator } from './evaluator.ts';
import { MEAN_THROW } from './features.ts';
import { Lookahead, roughBets } from './lookahead.ts';
import { Race } from './race.ts';
import { bySolvedRace } from './solved-race.ts';

// With more than two players, the expert bets the `least` share of its balance, plus up to `more` as its best rival
// nears the goal. The shares were tuned against three `steady` bots.
const SHARE = { least: 0.5, more: 0.5 };
const TIMID_BET = 200;

/** With more than two players, someone else is nearly always close to the goal, so the expert bets heavily. */
function betInACrowd({ seat, balance, winningBet }: BetPrompt, { scores, out, goal }: CasinoView): CasinoStep {
  const leader = Math.max(...scores.filter((_, other) => other !== seat && !out.includes(other)));
  const share = Math.min(1, SHARE.least + (SHARE.more * leader) / goal);
  return { kind: 'bet', amount: Math.min(Math.ceil(share * balance), winningBet), call: 'high' };
}

function betBySolvedRace(choice: BetPrompt, race: Race): CasinoStep {
  const [noBet, ...chances] = new Lookahead(race, bySolvedRace, 0).afterEach('bet');
  const best = Math.max(...chances);
  if (best <= noBet) return answer(choice, false);
  return { kind: 'bet', amount: roughBets(choice.balance, choice.winningBet)[chances.indexOf(best)], call: 'high' };
}

/** A square repays its price only in a long game, which needs an opponent who buys squares or bets little. */
function isWorthBuying({ seat, total, charge, ruinous }: Offer, { goal, balances, owed, largestBets }: Race): boolean {
  const isSlow = owed[seat] > 0 || (largestBets[1 - seat] ?? Infinity) <= TIMID_BET;
  const landings = (goal - Math.max(...balances)) / GO_BONUS / MEAN_THROW;
  // A fine counts twice towards the lead, because one player loses it and the other gains it.
  return isSlow && !ruinous && 2 * charge * landings > total;
}

export const casinoExpert: Bot<CasinoTypes> = (choice, look) => {
  const view = look();
  // With more than two players the expert never buys, because the game ends before a square has repaid its price.
  if (view.scores.length > 2) return choice.kind === 'bet' ? betInACrowd(choice, view) : answer(choice, false);
  if (view.goal === GOAL && view.payout === PAYOUT) return expertStep(casinoEvaluator, choice, view);
  const race = Race.of(view);
  return choice.kind === 'bet' ? betBySolvedRace(choice, race) : answer(choice, isWorthBuying(choice, race));
};
