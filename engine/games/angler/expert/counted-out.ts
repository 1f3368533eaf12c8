// With two players and an empty stock, the unseen cards must be the other hand, so the rest of the game can be solved.
import { mean } from '../../../coach/chances.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';
import { takes, type Knowledge } from './knowledge.ts';

/** DEAD stands for any card that can neither catch nor be matched. All such cards play alike. */
export const DEAD = -1;

export const caughtBy = (row: readonly number[], card: number): number => (card === DEAD ? 0 : takes(row, card));

export const isCountedOut = ({ stock, scores }: AnglerView): boolean => stock === 0 && scores.length === 2;

export const unseenCards = ({ unseen }: Knowledge): number[] =>
  unseen.flatMap((count, rank) => Array<number>(count).fill(rank));

// Returns how many more cards the mover catches than the other from here to the end, if both play their best. This is
// an alpha-beta search: a result at or beyond `low` or `high` says only that the true one is too.
export function margin(row: number[], hand: number[], other: number[], low = -Infinity, high = Infinity): number {
  const most = row.length + hand.length + other.length;
  if (hand.length === 0) return 0;
  if (most <= low) return most;
  if (-most >= high) return -most;
  let best = -Infinity;
  // Catches are tried first, since they are usually best and so cut the search short.
  for (let pass = 0; pass < 2; pass++)
    for (let at = 0; at < hand.length && best < high; at++) {
      const caught = caughtBy(row, hand[at]);
      if (caught > 0 === pass > 0 || hand.indexOf(hand[at]) < at) continue;
      const next = afterCard(row, hand, hand[at], caught);
      best = Math.max(best, caught - margin(next.row, other, next.hand, caught - high, caught - Math.max(low, best)));
    }
  return best;
}

/** Returns the mover's mean margin after a card, if the other always takes one of their largest catches. */
function marginOverGreed(row: number[], hand: number[], other: number[], card: number): number {
  const caught = takes(row, card);
  const own = afterCard(row, hand, card, caught);
  if (other.length === 0) return caught;
  const most = Math.max(...other.map((reply) => takes(own.row, reply)));
  const rests = [...new Set(other)]
    .filter((reply) => takes(own.row, reply) === most)
    .map((reply) => {
      const theirs = afterCard(own.row, other, reply, most);
      const margins = own.hand.map((next) => marginOverGreed(theirs.row, own.hand, theirs.hand, next));
      return margins.length > 0 ? Math.max(...margins) : 0;
    });
  return caught - most + mean(rests);
}

export const leadOverGreed = (known: Knowledge, rank: number): number =>
  known.lead + marginOverGreed(known.row, known.hand, unseenCards(known), rank);
