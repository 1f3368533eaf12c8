import { answer } from '../../../engine/games/board/answers.ts';
import { CALLS, type CasinoTypes } from '../../../engine/games/casino/types.ts';
import { defineSyllabus } from '../first-game.ts';

export const casinoSyllabus = defineSyllabus<CasinoTypes>({
  seat: 0,
  fromRound: 1,
  rules: ['throw', 'shop', 'bet', 'fine', 'missedTurn', 'goal'],
  mostMoves: 11,
  largestLead: 13_000,
  options(choice) {
    if (choice.kind === 'offer') return [answer(choice, true)];
    const amount = choice.winningBet <= choice.presets.half ? choice.winningBet : choice.presets.half;
    return CALLS.map((call) => ({ kind: 'bet', amount, call }));
  },
  ruleFor({ step, view: { goal, payout, scores }, before, told }) {
    if (step.kind === 'answer')
      return told.includes('shop') ? (told.includes('moreShops') ? undefined : 'moreShops') : 'shop';
    if (step.kind === 'bet') return scores[0] + payout * step.amount > goal ? 'goal' : 'bet';
    const paid = before.flatMap((event) => (event.type === 'money' && event.seat === 0 ? event.reason : []));
    if (before.some((event) => event.type === 'jailed' && event.seat === 0)) return 'missedTurn';
    if (paid.includes('finePaid')) return 'fine';
    if (paid.includes('betWon')) return 'betWon';
    if (paid.includes('fineReceived')) return told.includes('fineEarned') ? undefined : 'fineEarned';
    return told.length === 0 ? 'throw' : told.includes('race') ? 'nextCasino' : 'race';
  },
});
