// This file explains the coach's advice with facts that a player can check. It has no part in choosing the advice.
import {
  joined,
  phrase,
  phraseWith,
  rulingOutAThird,
  strongest,
  type Argument,
  type PhraseWith,
} from '../../../coach/advice.ts';
import { sum } from '../../../coach/chances.ts';
import type { Fact, Reason } from '../../../core/evaluator.ts';
import { RANKS, type Rank } from '../../cards/deck.ts';
import { catchSize } from '../../cards/row.ts';
import type { AnglerView } from '../types.ts';
import { isEndgame } from './endgame.ts';
import { byEnding } from './ending-reasons.ts';
import { afterPlaying, JACK, knowledgeOf, rankIndex, takes, type Knowledge } from './knowledge.ts';
import { bestTwin, evenShares, replies } from './replies.ts';

/** These are rough values, in cards caught, of keeping a J, a pair or a safe card. */
const WORTH = { jack: 4, pair: 0.1, safeCard: 0.05 };

/** A reason that weighs two things counts for this share, so that one thing is told alone if it is most of the story. */
const TOLD_SIMPLY = 0.5;

type Say = PhraseWith<'card' | 'otherCard'>;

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

const tenths = (cards: number): number => Math.round(10 * cards) / 10;

function argumentsFor(view: AnglerView, [card, other]: Rank[], say: Say): (Argument<number> | false)[] {
  const known = knowledgeOf(view);
  const { row, suspected, unseen } = known;
  const [rank, otherRank] = [card, other].map(rankIndex);
  const left = (played: number): Knowledge => afterPlaying(known, played);
  const catchOf = (played: number): number => takes(row, played);
  const givenAway = (played: number): number => threatOf(left(played), evenShares(known));
  const [after, otherwise] = [rank, otherRank].map(left);
  const [caught, otherCaught] = [rank, otherRank].map(catchOf);
  const [given, otherGiven] = [rank, otherRank].map((played) => tenths(givenAway(played)));
  const safer = givenAway(otherRank) - givenAway(rank);
  const betterComeback = replies(after, suspected).comeback - replies(otherwise, suspected).comeback;

  function forSafety(): (Argument<number> | false)[] {
    const outsOf = (played: number): number => riskOf(left(played)).outs;
    const [count, otherOuts] = [rank, otherRank].map(outsOf);
    const exposed = worstExposed(otherwise, after);
    const catchAfter = (played: number): number => takes(left(played).row, exposed ?? JACK);
    return [
      count < otherOuts && [say('fewerOuts', { count, otherOuts }), safer, (played) => -outsOf(played)],
      exposed !== undefined && [
        say('exposes', {
          theirCard: RANKS[exposed],
          unseen: unseen[exposed],
          size: catchAfter(otherRank),
          count: catchAfter(rank),
        }),
        safer,
        (played) => -catchAfter(played),
      ],
    ];
  }

  function forNextTurn(): Argument<number> | false {
    const [size, otherSize] = [bestTwin(after), bestTwin(otherwise)];
    const next = after.hand.find((each) => each !== JACK && takes(after.row, each) === size);
    const isBait = caught === 0 && rank !== JACK && copiesOf(known, rank) > 1 && copiesOf(known, otherRank) === 1;
    if (isBait) return [say('holdTwin'), betterComeback, (played) => Number(copiesOf(known, played) > 1)];
    return (
      size > otherSize &&
      // If the catch that waits is the other card's own, `catchCanWait` or `catchTwice` says so.
      !(next === otherRank && caught < otherCaught) &&
      next !== undefined && [
        say('setsUp', { nextCard: RANKS[next], size, count: otherSize, more: Math.max(0, otherCaught - caught) }),
        betterComeback,
        (played) => bestTwin(left(played)),
      ]
    );
  }

  const isUnlikely = caught + otherCaught === 0 && unseen[rank] > 0 && suspected[rank] < suspected[otherRank];
  const turns = isUnlikely ? turnsSincePassingUp(view, card) : undefined;
  const later = takes(after.row, otherRank);
  const keeping = (played: number): number => (played === JACK ? 0 : catchOf(played));
  const net = caught - given - (otherCaught - otherGiven);
  const sweepers = riskOf(otherwise).outs;
  const isPairAtRisk = copiesOf(known, otherRank) === 2 && copiesOf(known, rank) === 1 && !otherCaught && sweepers > 0;
  const onBalance = say('onBalance', { caught, otherCaught, given, otherGiven });
  return [
    [say(otherCaught > 0 ? 'catchMore' : 'catchNow', { caught, otherCaught }), caught - otherCaught, catchOf],
    otherRank === JACK &&
      caught < otherCaught && [say('keepJack', { count: otherCaught - caught }), WORTH.jack, () => 0],
    otherRank === JACK && caught >= otherCaught && [say('keepJackForNothing'), WORTH.jack, keeping],
    // A smaller catch is never explained by safety alone, since the player would ask what became of the larger one.
    ...(caught >= otherCaught ? forSafety() : []),
    [
      onBalance,
      caught < otherCaught ? net : TOLD_SIMPLY * net,
      (played) => catchOf(played) - tenths(givenAway(played)),
    ],
    turns !== undefined && [
      say('passedUp', { count: turns }),
      threatOf(otherwise, suspected) - threatOf(after, suspected) - Math.max(0, safer),
      () => 0,
    ],
    forNextTurn(),
    caught < otherCaught &&
      otherRank !== JACK &&
      later > 0 && [
        say(caught > 0 ? 'catchTwice' : 'catchCanWait', { caught, otherCaught, later, unseen: unseen[otherRank] }),
        caught + later - otherCaught,
        (played) => (played === otherRank ? 0 : catchOf(played) + takes(left(played).row, otherRank)),
      ],
    isPairAtRisk && [say('keepPair', { count: sweepers }), WORTH.pair, () => 0],
    otherCaught === 0 &&
      unseen[otherRank] < unseen[rank] && [say('keepSafeCard', { count: unseen[otherRank] }), WORTH.safeCard, () => 0],
  ];
}

export function explain(view: AnglerView, card: Rank, other: Rank, faulted: Rank[] = []): Reason | undefined {
  const say = phraseWith({ card, otherCard: other });
  const solved = isEndgame(knowledgeOf(view)) && byEnding(view, [card, other], faulted, say);
  if (solved) return solved;

  // A J catches most and leaves least, so nearly every reason speaks for it. It is ruled out in a sentence of its own.
  const [rank, ranks] = [rankIndex(card), faulted.map(rankIndex)];
  const plain = ranks.filter((each) => each !== JACK);
  const argument = strongest(argumentsFor(view, [card, other], say), rank, plain);
  if (!argument) {
    const against = (worse: Rank, rest: Rank[]): Reason | undefined =>
      strongest(
        argumentsFor(view, [card, worse], phraseWith({ card, otherCard: worse })),
        rank,
        rest.map(rankIndex),
      )?.[0];
    return joined(
      rulingOutAThird(
        other,
        faulted.filter((each) => each !== other),
        against,
      ),
    );
  }
  const [reason, , merit] = argument;
  const { unseen, row } = knowledgeOf(view);
  const otherRank = rankIndex(other);
  // A player who chose the safer card is told why it need not be laid yet.
  const passesOverSafety =
    ['holdTwin', 'setsUp'].includes(reason.code) && takes(row, otherRank) === 0 && unseen[otherRank] < unseen[rank];
  const speaksForJack = otherRank !== JACK && ranks.includes(JACK) && merit(JACK) > merit(rank);
  return joined([
    reason,
    ...(passesOverSafety && otherRank !== JACK ? [say('keepSafeCard', { count: unseen[otherRank] })] : []),
    ...(speaksForJack ? [phrase('jackCanWait', { card: RANKS[JACK] })] : []),
  ]);
}
