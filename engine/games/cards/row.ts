// Both card games have a row on the table, the oldest card first. A card laid at its end may catch some of it.
import type { View } from '../../core/view.ts';
import type { Rank } from './deck.ts';

export const GOLDEN_HOOK: Rank = 'J';

export type CardEvent =
  | { type: 'dealt'; each: number }
  | { type: 'played'; seat: number; card: Rank; takes: number }
  | { type: 'caught'; seat: number; cards: Rank[] };

export interface RowView extends View {
  row: Rank[];
}

// Counts the cards that a card catches from a row of this length, itself included. A J catches the whole row. Any other
// card catches back to `twinAt`, the index of the earliest card of its rank, which is -1 if there is none.
export function countCatch(isJack: boolean, twinAt: number, length: number): number {
  const from = isJack ? 0 : twinAt;
  return from >= 0 && from < length ? length - from + 1 : 0;
}

export const catchSize = (row: readonly Rank[], card: Rank): number =>
  countCatch(card === GOLDEN_HOOK, row.indexOf(card), row.length);
