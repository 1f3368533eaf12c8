// The network chooses. A reason is the largest of the things at issue that speaks for its choice, in counts that the player can check.
import { reason, strongest } from '../../../coach/advice.ts';
import type { Reason, Slip } from '../../../core/evaluator.ts';
import type { Params } from '../../../core/refusal.ts';
import { RANKS, type Rank } from '../../cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../../cards/row.ts';
import type { AnglerView } from '../types.ts';
import { isCountedOut } from './chances.ts';
import { afterPlaying, JACK, knowledgeOf, rankIndex, takes, type Knowledge } from './knowledge.ts';
import { evenShares, replies } from './replies.ts';

/** About what a J in hand is worth, in cards. */
const JACK_IN_HAND = 4;

const threatOf = (known: Knowledge, shares: number[]): number => {
  const { byJack, byTwin } = replies(known, shares);
  return byJack + byTwin;
};

/** The rank in the row that the other player stands to gain most by. */
function worstExposed(known: Knowledge, instead: Knowledge): number | undefined {
  const danger = ({ row, unseen }: Knowledge, rank: number): number => unseen[rank] * takes(row, rank);
  const added = (rank: number): number => danger(known, rank) - danger(instead, rank);
  return [...known.row, JACK]
    .filter((rank) => added(rank) > 0)
    .sort((a, b) => added(b) - added(a))
    .at(0);
}

export function explain(view: AnglerView, card: Rank, otherCard: Rank): Reason | undefined {
  const known = knowledgeOf(view);
  const [rank, otherRank] = [card, otherCard].map(rankIndex);
  const [after, otherwise] = [afterPlaying(known, rank), afterPlaying(known, otherRank)];
  const [caught, otherCaught] = [takes(known.row, rank), takes(known.row, otherRank)];
  const say = (code: Reason['code'], params: Params = {}): Reason =>
    reason(code, {}, { card, other: otherCard, ...params });
  if (isCountedOut(view)) return say('countedOut');

  const [even, { suspected }] = [evenShares(known), known];
  const safer = threatOf(otherwise, even) - threatOf(after, even);
  const exposed = worstExposed(otherwise, after);
  const comebackAfter = (left: Knowledge): number => replies(left, suspected).comeback;
  const bait = after.row.find((each) => each !== JACK && after.hand.includes(each));
  const isUnlikely = caught === 0 && suspected[rank] < 0.7 * even[rank];
  return strongest([
    [say(otherCaught > 0 ? 'catchMore' : 'catchNow', { caught, otherCaught }), caught - otherCaught],
    [say('keepJack', { otherCaught }), otherRank === JACK ? JACK_IN_HAND : 0],
    exposed !== undefined && [
      say(exposed === JACK ? 'longRow' : 'exposes', {
        rank: RANKS[exposed],
        unseen: known.unseen[exposed],
        size: takes(otherwise.row, exposed),
      }),
      safer,
    ],
    [say('passedUp'), isUnlikely ? threatOf(otherwise, suspected) - threatOf(after, suspected) - safer : 0],
    bait !== undefined && [
      say('holdTwin', { rank: RANKS[bait], unseen: known.unseen[bait] }),
      comebackAfter(after) - comebackAfter(otherwise),
    ],
    [say('keepPair'), otherCaught === 0 && after.hand.filter((each) => each === otherRank).length > 1 ? 0.1 : 0],
  ]);
}

function habitOf(view: AnglerView, better: Rank, worse: Rank): Slip['habit'] {
  if (isCountedOut(view)) return 'miscounts';
  if (worse === GOLDEN_HOOK) return 'spendsJack';
  const more = catchSize(view.row, better) - catchSize(view.row, worse);
  if (more === 0) return 'laysBait';
  if (more < 0) return 'grabsCatch';
  return better === GOLDEN_HOOK ? 'hoardsJack' : 'missesCatch';
}

export function classify(view: AnglerView, better: Rank, worse: Rank): Slip {
  const [betterCatch, caught] = [better, worse].map((card) => catchSize(view.row, card));
  return {
    habit: habitOf(view, better, worse),
    figures: { caught, betterCatch },
    outline: [view.row.length, caught, betterCatch, Math.floor(view.stock / 10)],
  };
}
