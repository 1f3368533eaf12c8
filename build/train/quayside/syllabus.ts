import { taking, type QuaysideTypes } from '../../../engine/games/quayside/types.ts';
import { defineSyllabus } from '../first-game.ts';

export const quaysideSyllabus = defineSyllabus<QuaysideTypes>({
  seat: 1,
  fromRound: 14,
  rules: ['plot', 'street', 'ferry', 'lonePlot', 'buyOut', 'house', 'lap'],
  mostMoves: 8,
  largestLead: 8,
  options: ({ moves }) => [...new Set(moves.map(({ face }) => face))].map(taking),
  ruleFor({ after, told }) {
    const move = after.find((event) => event.type === 'landed');
    if (!move) return undefined;
    const { effect, street, pay, toll } = move;
    if (told.length === 0) return effect === 'claim' && street === 1 && pay === 0 ? 'plot' : undefined;
    if (told.length === 1) return effect === 'claim' && street > 1 && pay === 0 ? 'street' : undefined;
    if (pay > 0) return effect === 'ferry' || toll > 0 ? undefined : 'lap';
    if (effect === 'ferry') return 'ferry';
    if (effect === 'take') return 'lonePlot';
    if (effect === 'buyOut') return 'buyOut';
    // A house makes sense only to someone who has seen what can happen to a plot without one.
    if (effect === 'house') return told.includes('buyOut') || told.includes('lonePlot') ? 'house' : undefined;
    return effect === 'claim' && !told.includes('diceLeft') ? 'diceLeft' : undefined;
  },
});
