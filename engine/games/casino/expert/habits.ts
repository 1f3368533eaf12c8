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
  const [stake, betterStake] = [worse, better].map(stakeOf);
  return { habit: stake < betterStake ? 'betsSmall' : 'betsLarge', figures: { stake, betterStake }, outline };
}

const LONG_GAME = 2_000;

export function ruleOfThumb(choice: CasinoChoice, { scores }: CasinoView): RuleOfThumb<CasinoStep> | undefined {
  const { balance, seat } = choice;
  if (choice.kind === 'offer') {
    const isLong = scores[1 - seat] <= LONG_GAME && choice.total <= balance / 4;
    return isLong ? { ...phrase('buyInALongGame', { money: LONG_GAME }), step: answer(choice, true) } : undefined;
  }
  const step: CasinoStep = { kind: 'bet', amount: choice.winningBet, call: 'high' };
  return choice.winningBet <= balance ? { ...phrase('betJustEnough'), step } : undefined;
}
