// This file sums up what the seat on turn knows. For speed, each rank is written as its index in `RANKS`.
import { RANKS, type Rank } from '../../cards/deck.ts';
import { catchSize, countCatch, GOLDEN_HOOK } from '../../cards/row.ts';
import { HAND_SIZE } from '../game.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';

export const JACK = RANKS.indexOf(GOLDEN_HOOK);

/** These are the chances that a player who holds a larger catch does not play it. Players often keep a J for later. */
const PASSES_UP = { card: 0.08, jack: 0.3 };

export interface Knowledge {
  row: number[];
  hand: number[];
  /** `unseen` counts, for each rank, the cards that this seat has not seen. */
  unseen: number[];
  unseenTotal: number;
  /** The next player holds `held` cards. `suspected` gives, by rank, the chance that any one of them has it. */
  held: number;
  suspected: number[];
  /** The lead is this seat's score less the highest of the other scores. */
  lead: number;
  /** `playsLeft` counts the cards that all seats have yet to play, the current turn's included. */
  playsLeft: number;
  winsTies: boolean;
}

export const rankIndex = (card: Rank): number => RANKS.indexOf(card);

/** Counts the cards that a rank catches from the row's first `length` cards, the played card included. */
export function takes(row: readonly number[], rank: number, length = row.length): number {
  return countCatch(rank === JACK, row.indexOf(rank), length);
}

/** A Reply is a play of the next player's: the row that they saw, and how many cards they caught. */
export interface Reply {
  row: readonly number[];
  caught: number;
}

// Estimates the ranks in a hand. A player who passed up a catch probably lacks its rank, until they draw more. They draw
// nothing once the stock is empty, so a hand of fewer than four shows how many of their last plays had no draw.
export function suspect(theirs: readonly Reply[], unseen: number[], held: number): number[] {
  const odds = unseen.map(() => 1);
  const weighed = (): number => odds.reduce((total, value, rank) => total + value * unseen[rank], 0);
  const count = weighed();
  if (count === 0) return unseen;
  theirs.forEach(({ row, caught }, index) => {
    for (let at = 0; at < row.length && row.length - at + 1 > caught; at++) {
      if (at === 0) odds[JACK] *= PASSES_UP.jack;
      if (row[at] !== JACK && row.indexOf(row[at]) === at) odds[row[at]] *= PASSES_UP.card;
    }
    const fresh = theirs.length - index > HAND_SIZE - held ? 1 / HAND_SIZE : 0;
    const kept = ((1 - fresh) * count) / weighed();
    for (let rank = 0; rank < odds.length; rank++) odds[rank] = kept * odds[rank] + fresh;
  });
  const total = weighed();
  return odds.map((value, rank) => (value * unseen[rank]) / total);
}

export function repliesOf({ plays }: AnglerView, seat: number): Reply[] {
  return plays
    .filter((play) => play.seat === seat)
    .map(({ row, card }) => ({ row: row.map(rankIndex), caught: catchSize(row, card) }));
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
    suspected: suspect(repliesOf(view, next), unseen, handSizes[next]),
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
