import { isSameBoard } from './board.ts';
import { isBlank, type Item } from './items.ts';
import type { Expected } from './referee.ts';

const isSameKind = (expected: Expected, item: Item): boolean =>
  item.kind === expected.kind && (expected.kind !== 'money' || item.seat === expected.seat);

/** A board between a landing's message and the money lines opens a turn, if only one in jail. */
function opensTurn(items: readonly Item[], index: number): boolean {
  const hasLanded = items.slice(0, index).some(({ kind }) => kind === 'toll' || kind === 'bank');
  return hasLanded && items.slice(index + 1).find((item) => !isBlank(item))?.kind === 'money';
}

/** Returns the indices of the items that could match an expected one. Uncertain items count only if none is certain. */
export function candidatesFor(expected: Expected, items: readonly Item[]): number[] {
  const isAfterMove = expected.rows && !expected.opensTurn;
  const all = [...items.keys()].filter(
    (index) => isSameKind(expected, items[index]) && !(isAfterMove && opensTurn(items, index)),
  );
  const certain = all.filter((index) => items[index].certain);
  return certain.length > 0 ? certain : all;
}

/** An item's position adds so little to its score that it only breaks ties. */
const PER_PLACE = 1e-6;

function scoreOf(expected: Expected, item: Item, index: number): number {
  const agrees = expected.rows ? isSameBoard(expected, item) : item.amount === expected.amount;
  // A turn in jail is printed between two turns, so a turn's opening lines prefer later items, and others earlier.
  const place = (expected.opensTurn ? PER_PLACE : -PER_PLACE) * (index + 1);
  return (agrees && expected.kind !== 'turn' ? 4 : 1) + place;
}

interface Pairing {
  score: number;
  indices: (number | undefined)[];
}

/** Finds the pairing with the highest score among those that keep both lists in order. */
function pairInOrder(expected: readonly Expected[], items: readonly Item[]): Pairing {
  // `best[n]` is the best pairing of the expected items so far with the program's first n items.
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
  /** `index` locates the program's matching item, and is undefined if the program printed none. */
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
