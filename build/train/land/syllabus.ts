import { answer } from '../../../engine/games/board/answers.ts';
import type { LandTypes } from '../../../engine/games/land/types.ts';
import { defineSyllabus } from '../first-game.ts';

const FOR_YES = { buy: 'land', upgrade: 'raise', bail: 'bail', 'two-dice': 'twoDice' } as const;

export const landSyllabus = defineSyllabus<LandTypes>({
  seat: 1,
  fromRound: 44,
  rules: ['oneDie', 'land', 'twoDice', 'toll', 'tollEarned', 'raise', 'bail', 'lastTurn'],
  mostMoves: 9,
  largestLead: 3000,
  options: (offer) => [answer(offer, false), answer(offer, true)],
  ruleFor({ step, view: { round, lastRound, mover }, before, told }) {
    if (step.kind !== 'answer') return undefined;
    const isPlainThrow = step.question === 'two-dice' && !step.yes;
    if (told.length === 0) return isPlainThrow ? 'oneDie' : undefined;
    if (step.yes) return step.question === 'upgrade' && !told.includes('land') ? undefined : FOR_YES[step.question];
    if (!isPlainThrow) return undefined;
    if (round === lastRound) return 'lastTurn';
    const paid = before.flatMap((event) => (event.type === 'money' && event.seat === mover ? event.reason : []));
    if (paid.includes('tollPaid')) return 'toll';
    return paid.includes('tollReceived') ? 'tollEarned' : paid.includes('bank') ? 'bank' : undefined;
  },
});
