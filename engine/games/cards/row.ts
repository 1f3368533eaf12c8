// Both card games have a row of cards on the table, the oldest first. A card laid at the row's
// end may catch some of them.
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

/**
 * Counts the cards that `card` catches from the row's first `length` cards, itself included. The `jack` catches them
 * all, and any other card catches back to the earliest of its rank. A search may write its cards as numbers.
 */
export function catchOn<Card>(row: readonly Card[], card: Card, jack: Card, length = row.length): number {
  const from = card === jack ? 0 : row.indexOf(card);
  return from >= 0 && from < length ? length - from + 1 : 0;
}

export const catchSize = (row: readonly Rank[], card: Rank): number => catchOn(row, card, GOLDEN_HOOK);
