// What the seat on turn knows, with each rank as its place in `RANKS`.
import { RANKS, type Rank } from '../../cards/deck.ts';
import { catchOn, catchSize, GOLDEN_HOOK } from '../../cards/row.ts';
import { HAND_SIZE } from '../game.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';

export const JACK = RANKS.indexOf(GOLDEN_HOOK);

/** How likely a player is to have passed up a larger catch: rarely, but a J is often kept back. */
const PASSES_UP = { card: 0.08, jack: 0.3 };

export interface Knowledge {
  row: number[];
  hand: number[];
  /** By rank. */
  unseen: number[];
  unseenTotal: number;
  /** How many cards the next player holds, and by rank the chance that any one of them is of it. */
  held: number;
  suspected: number[];
  /** Over the best of the others. */
  lead: number;
  /** With this one. */
  playsLeft: number;
  winsTies: boolean;
}

export const rankIndex = (card: Rank): number => RANKS.indexOf(card);

/** As `catchSize`, on a row's first `length` cards. */
export function takes(row: readonly number[], rank: number, length = row.length): number {
  return catchOn(row, rank, JACK, length);
}

/** A player who passed up a catch probably does not hold its rank, until new cards come. */
function suspect({ plays, unseen, stock, handSizes }: AnglerView, seat: number): number[] {
  const odds = unseen.map(() => 1);
  const theirs = plays.filter((play) => play.seat === seat);
  theirs.forEach(({ card, row }, index) => {
    const caught = catchSize(row, card);
    // Each of their turns that came after the stock ran out has left their hand a card short.
    const drew = stock > 0 || theirs.length - index > HAND_SIZE - handSizes[seat];
    const fresh = drew ? 1 / HAND_SIZE : 0;
    let total = 0;
    let count = 0;
    RANKS.forEach((rank, at) => {
      if (catchSize(row, rank) > caught) odds[at] *= at === JACK ? PASSES_UP.jack : PASSES_UP.card;
      total += odds[at] * unseen[at].count;
      count += unseen[at].count;
    });
    odds.forEach((value, at) => (odds[at] = (1 - fresh) * (total > 0 ? (value * count) / total : 1) + fresh));
  });
  const total = odds.reduce((sum, value, at) => sum + value * unseen[at].count, 0);
  return odds.map((value, at) => (total > 0 ? (value * unseen[at].count) / total : 0));
}

export function knowledgeOf(view: AnglerView): Knowledge {
  const { mover, scores, handSizes } = view;
  const next = (mover + 1) % scores.length;
  const unseen = view.unseen.map(({ count }) => count);
  return {
    row: view.row.map(rankIndex),
    hand: (view.hands[mover] ?? []).map(rankIndex),
    unseen,
    unseenTotal: unseen.reduce((sum, count) => sum + count),
    held: handSizes[next],
    suspected: suspect(view, next),
    lead: scores[mover] - Math.max(...scores.filter((_, seat) => seat !== mover)),
    playsLeft: handSizes.reduce((sum, size) => sum + size, view.stock),
    winsTies: mover === 0,
  };
}

export function afterPlaying(known: Knowledge, rank: number): Knowledge {
  const caught = takes(known.row, rank);
  const { row, hand } = afterCard(known.row, known.hand, rank, caught);
  return { ...known, row, hand, lead: known.lead + caught, playsLeft: known.playsLeft - 1 };
}
