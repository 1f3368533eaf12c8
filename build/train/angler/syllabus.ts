import { playing, type AnglerTypes } from '../../../engine/games/angler/types.ts';
import { catchSize, GOLDEN_HOOK } from '../../../engine/games/cards/row.ts';
import { defineSyllabus } from '../first-game.ts';

const LONG_CATCH = 4;

export const anglerSyllabus = defineSyllabus<AnglerTypes>({
  seat: 1,
  fromRound: 19,
  rules: ['match', 'between', 'bait', 'twin', 'jack', 'lastCard'],
  mostMoves: 6,
  largestLead: 5,
  options: ({ seat }, { hands }) => [...new Set(hands[seat])].map(playing),
  ruleFor({ step: { card }, view: { row, hands, mover, plays }, told }) {
    const [hand, caught] = [hands[mover] ?? [], catchSize(row, card)];
    if (told.length === 0) return caught === 2 && card !== GOLDEN_HOOK ? 'match' : undefined;
    if (hand.length === 1) return 'lastCard';
    if (told.at(-1) === 'bait') return caught > 0 && plays.at(-2)?.card === card ? 'twin' : undefined;
    if (card === GOLDEN_HOOK) return caught >= LONG_CATCH ? 'jack' : undefined;
    if (caught >= LONG_CATCH) return 'between';
    const hasCatch = hand.some((other) => other !== GOLDEN_HOOK && catchSize(row, other) > 0);
    return !hasCatch && hand.indexOf(card) !== hand.lastIndexOf(card) ? 'bait' : undefined;
  },
});
