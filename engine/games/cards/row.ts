// The row on the table, the oldest card first, and what a card laid at its end catches.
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

/** How many cards are taken, this one included: all for a J, and otherwise back to the earliest of its rank. */
export function catchSize(row: readonly Rank[], card: Rank): number {
  if (card === GOLDEN_HOOK && row.length > 0) return row.length + 1;
  const twin = row.indexOf(card);
  return twin === -1 ? 0 : row.length - twin + 1;
}
