// Decides which of a program's items stands for each expected one. The rest are extra.
import { isSameBoard } from './board.ts';
import type { Item } from './items.ts';
import type { Expected } from './referee.ts';

const isSameKind = (expected: Expected, item: Item): boolean =>
  item.kind === expected.kind && (expected.kind !== 'money' || item.seat === expected.seat);

/** The indices of the items that could stand for an expected one. A guess counts only if no item is certain. */
export function candidatesFor(expected: Expected, items: readonly Item[]): number[] {
  const all = items.map((_, index) => index).filter((index) => isSameKind(expected, items[index]));
  const certain = all.filter((index) => items[index].certain);
  return certain.length > 0 ? certain : all;
}

/** Small enough to settle ties only. */
const PER_PLACE = 1e-6;

function scoreOf(expected: Expected, item: Item, index: number): number {
  const agrees = expected.rows ? isSameBoard(expected, item) : item.amount === expected.amount;
  // What a turn in jail prints lies between the end of one turn and the opening of the next.
  const place = (expected.opensTurn ? PER_PLACE : -PER_PLACE) * (index + 1);
  return (agrees && expected.kind !== 'turn' ? 4 : 1) + place;
}

interface Pairing {
  score: number;
  indices: (number | undefined)[];
}

/** The best pairing that keeps both lists in order. */
function pairInOrder(expected: readonly Expected[], items: readonly Item[]): Pairing {
  // best[n] pairs the expected items so far with the first n items.
  let best = Array<Pairing>(items.length + 1).fill({ score: 0, indices: [] });
  for (const wanted of expected) {
    const candidates = new Set(candidatesFor(wanted, items));
    const next = best.map(({ score, indices }): Pairing => ({ score, indices: [...indices, undefined] }));
    items.forEach((item, index) => {
      if (next[index].score > next[index + 1].score) next[index + 1] = next[index];
      if (!candidates.has(index)) return;
      const score = best[index].score + scoreOf(wanted, item, index);
      if (score > next[index + 1].score) next[index + 1] = { score, indices: [...best[index].indices, index] };
    });
    best = next;
  }
  return best[items.length];
}

export interface Pair {
  expected: Expected;
  /** Where its item is. Nothing if it is missing. */
  index?: number;
  outOfOrder?: boolean;
}

export function pairUp(expected: readonly Expected[], items: readonly Item[]): Pair[] {
  if (items.length === expected.length && items.every((item, index) => isSameKind(expected[index], item)))
    return expected.map((wanted, index) => ({ expected: wanted, index }));

  const { indices } = pairInOrder(expected, items);
  return expected.map((wanted, at) => {
    if (indices[at] !== undefined) return { expected: wanted, index: indices[at] };
    indices[at] = candidatesFor(wanted, items).findLast((index) => !indices.includes(index));
    return { expected: wanted, index: indices[at], outOfOrder: indices[at] !== undefined };
  });
}
