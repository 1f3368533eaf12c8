import { GOLDEN_HOOK } from '../../../engine/games/cards/row.ts';
import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { defineSyllabus } from '../first-game.ts';

export const hookSyllabus = defineSyllabus<HookTypes>({
  seat: 0,
  fromRound: 1,
  rules: ['flip', 'row', 'matched', 'hooked', 'lastFlip'],
  mostMoves: 7,
  largestLead: 8,
  ruleFor({ view: { round, lastRound }, before, told }) {
    if (told.length === 0) return 'flip';
    if (round === lastRound) return 'lastFlip';
    const [own, theirs] = before.filter((event) => event.type === 'played');
    // A J on an empty table catches nothing, which would contradict the rule that the player is told.
    if (theirs.card === GOLDEN_HOOK || (own.card === GOLDEN_HOOK && own.takes === 0)) return undefined;
    if (own.takes === 0 && theirs.takes === 0) return told.length === 1 ? 'row' : 'longerRow';
    if (own.takes === 0) return told.includes('matched') ? 'theirCatch' : undefined;
    if (theirs.takes > 0 || own.takes < 3) return undefined;
    return own.card === GOLDEN_HOOK ? 'hooked' : 'matched';
  },
});
