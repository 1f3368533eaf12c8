// This file explains the coach's advice with facts that a player can check. It has no part in choosing the advice.
import { phrase, phraseWith, strongest, type Argument } from '../../../coach/advice.ts';
import { sum } from '../../../coach/chances.ts';
import type { Fact, Reason } from '../../../core/evaluator.ts';
import { RANKS, type Rank } from '../../cards/deck.ts';
import { catchSize } from '../../cards/row.ts';
import type { AnglerView } from '../types.ts';
import { isCountedOut } from './counted-out.ts';
import { afterPlaying, JACK, knowledgeOf, rankIndex, takes, type Knowledge } from './knowledge.ts';
import { bestTwin, evenShares, replies } from './replies.ts';

/** These are rough values, in cards caught, of keeping a J, a pair or a safe card in the hand. */
const WORTH = { jack: 4, pair: 0.1, safeCard: 0.05 };

/** An opponent's play is cited as a reason for only this many turns, since by then their hand has mostly new cards. */
const TURNS_REMEMBERED = 3;

/** `outs` counts the unseen cards that would make a catch on the row, and `most` is the largest of those catches. */
function riskOf({ row, unseen }: Knowledge): { outs: number; most: number } {
  const catches = unseen.map((count, rank) => (count > 0 ? takes(row, rank) : 0));
  return { outs: sum(unseen.filter((_, rank) => catches[rank] > 0)), most: Math.max(...catches) };
}

const copiesOf = ({ hand }: Knowledge, rank: number): number => hand.filter((each) => each === rank).length;

export function facts(view: AnglerView, card: Rank): Fact[] {
  const [known, rank] = [knowledgeOf(view), rankIndex(card)];
  const count = takes(known.row, rank);
  const { outs, most } = riskOf(afterPlaying(known, rank));
  return [
    count > 0 ? phrase('catches', { count }) : phrase('catchesNothing'),
    outs > 0 ? phrase('risks', { count: outs, most }) : phrase('risksNothing'),
    ...(rank === JACK ? [phrase('usesJack')] : copiesOf(known, rank) === 2 ? [phrase('breaksPair')] : []),
  ];
}

/** Returns the number of cards that the next player can expect to catch. */
function threatOf(known: Knowledge, shares: number[]): number {
  const { byJack, byTwin } = replies(known, shares);
  return byJack + byTwin;
}

/** Finds the unseen rank whose catches grow most if the row of `left` is on the table and not that of `instead`. */
function worstExposed(left: Knowledge, instead: Knowledge): number | undefined {
  const added = (rank: number): number => left.unseen[rank] * (takes(left.row, rank) - takes(instead.row, rank));
  return [...RANKS.keys()]
    .filter((rank) => added(rank) > 0)
    .sort((a, b) => added(b) - added(a))
    .at(0);
}

/** Counts the opponent's turns since they last passed up a larger catch that this rank would have made. */
function turnsSincePassingUp({ plays, mover }: AnglerView, rank: Rank): number | undefined {
  const theirs = plays
    .filter(({ seat }) => seat !== mover)
    .toReversed()
    .slice(0, TURNS_REMEMBERED);
  const since = theirs.findIndex(({ row, card }) => card === rank || catchSize(row, rank) > catchSize(row, card));
  return since < 0 || theirs[since].card === rank ? undefined : since + 1;
}

export function explain(view: AnglerView, card: Rank, other: Rank): Reason | undefined {
  const say = phraseWith({ card, other });
  if (isCountedOut(view)) return say('countedOut');

  const known = knowledgeOf(view);
  const [rank, otherRank] = [card, other].map(rankIndex);
  const [after, otherwise] = [afterPlaying(known, rank), afterPlaying(known, otherRank)];
  const [caught, otherCaught] = [takes(known.row, rank), takes(known.row, otherRank)];
  const { suspected, unseen } = known;
  const even = evenShares(known);
  const safer = threatOf(otherwise, even) - threatOf(after, even);
  const betterComeback = replies(after, suspected).comeback - replies(otherwise, suspected).comeback;

  function forSafety(): Argument | false {
    const [{ outs }, { outs: otherOuts }] = [riskOf(after), riskOf(otherwise)];
    if (outs < otherOuts) return [say('fewerOuts', { count: outs, otherOuts }), safer];
    const exposed = worstExposed(otherwise, after);
    if (exposed === undefined) return false;
    const sizes = { size: takes(otherwise.row, exposed), count: takes(after.row, exposed) };
    return [say('exposes', { rank: RANKS[exposed], unseen: unseen[exposed], ...sizes }), safer];
  }

  function forNextTurn(): Argument | false {
    const [size, otherSize] = [bestTwin(after), bestTwin(otherwise)];
    const next = after.hand.find((each) => each !== JACK && takes(after.row, each) === size);
    const isBait = caught === 0 && rank !== JACK && copiesOf(known, rank) > 1 && copiesOf(known, otherRank) === 1;
    if (isBait) return [say('holdTwin'), betterComeback];
    const isSetUp = size > otherSize && next !== undefined;
    return isSetUp && [say('setsUp', { rank: RANKS[next], size, count: otherSize }), betterComeback];
  }

  const isUnlikely = caught + otherCaught === 0 && unseen[rank] > 0 && suspected[rank] < suspected[otherRank];
  const turns = isUnlikely ? turnsSincePassingUp(view, card) : undefined;
  return strongest([
    [say(otherCaught > 0 ? 'catchMore' : 'catchNow', { caught, otherCaught }), caught - otherCaught],
    otherRank === JACK && caught < otherCaught && [say('keepJack', { count: otherCaught - caught }), WORTH.jack],
    otherRank === JACK && caught >= otherCaught && [say('keepJackForNothing'), WORTH.jack],
    forSafety(),
    turns !== undefined && [
      say('passedUp', { count: turns }),
      threatOf(otherwise, suspected) - threatOf(after, suspected) - Math.max(0, safer),
    ],
    forNextTurn(),
    copiesOf(known, otherRank) === 2 && copiesOf(known, rank) === 1 && [say('keepPair'), WORTH.pair],
    otherCaught === 0 &&
      unseen[otherRank] < unseen[rank] && [
        say('keepSafeCard', { count: unseen[otherRank], otherCount: unseen[rank] }),
        WORTH.safeCard,
      ],
  ]);
}
