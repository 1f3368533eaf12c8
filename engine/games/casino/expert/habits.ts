import { phrase } from '../../../coach/advice.ts';
import type { RuleOfThumb, Slip } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import type { CasinoChoice, CasinoStep, CasinoView } from '../types.ts';
import { stakeOf } from './reasons.ts';

/** A slip's outline groups balances into bands of this width, since one band calls for much the same play. */
const BAND = 2_000;

export function classify(choice: CasinoChoice, { scores }: CasinoView, better: CasinoStep, worse: CasinoStep): Slip {
  const outline = [choice.seat, 1 - choice.seat].map((seat) => Math.floor(scores[seat] / BAND));
  if (choice.kind === 'offer')
    return { habit: worse.kind === 'answer' && worse.yes ? 'buysDear' : 'passesShops', outline };
  const [share, betterShare] = [worse, better].map((step) => (100 * stakeOf(step)) / choice.balance);
  return { habit: share < betterShare ? 'betsSmall' : 'betsLarge', figures: { share, betterShare }, outline };
}

const NEAR_THE_END = 10_000;
const LONG_GAME = 2_000;
// The rule of thumb bets two thirds of a balance below `money`, and a third of a larger one, if the opponent has under
// `other`.
const SHARES = { money: 4_000, other: 9_000 };

export function ruleOfThumb(choice: CasinoChoice, { scores }: CasinoView): RuleOfThumb<CasinoStep> | undefined {
  const [{ balance }, other] = [choice, scores[1 - choice.seat]];
  if (choice.kind === 'offer') {
    if (other >= NEAR_THE_END)
      return { ...phrase('passNearTheEnd', { money: NEAR_THE_END }), steps: [answer(choice, false)] };
    const isLong = other <= LONG_GAME && choice.total <= balance / 4;
    return isLong ? { ...phrase('buyInALongGame', { money: LONG_GAME }), steps: [answer(choice, true)] } : undefined;
  }
  const bet = (amount: number): CasinoStep[] => [{ kind: 'bet', amount, call: 'high' }];
  if (choice.winningBet <= balance) return { ...phrase('betJustEnough'), steps: bet(choice.winningBet) };
  if (other >= SHARES.other) return undefined;
  const isShort = balance < SHARES.money;
  return {
    ...phrase(isShort ? 'betTwoThirds' : 'betAThird', SHARES),
    steps: bet(Math.ceil((balance * (isShort ? 2 : 1)) / 3)),
  };
}
