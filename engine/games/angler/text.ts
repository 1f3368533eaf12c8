// No assignment prescribes this text. A hand is shown only in a question, and only to the player who holds it.
import type { OverEvent } from '../../core/events.ts';
import type { Rank } from '../cards/deck.ts';
import type { AnglerEvent, AnglerView } from './types.ts';

interface Table {
  names: readonly string[];
  row: Rank[];
  creels: Rank[][];
}

const formatRow = (row: readonly Rank[]): string => `Row: ${row.join(' ') || 'empty'}`;

export function ask(name: string, { hands, mover }: AnglerView): string {
  const hand = hands[mover];
  return hand ? `${name}, play which card? [${hand.join('/')}]` : `${name} to play.`;
}

export function tell(event: AnglerEvent | OverEvent, { names, row, creels }: Table): string[] {
  switch (event.type) {
    case 'dealt':
      return [`${names.join(', ')}: ${event.each} cards each.`, formatRow(row)];
    case 'played':
      return [`${names[event.seat]} plays ${event.card}.`, ...(event.takes > 0 ? [] : ['', formatRow(row)])];
    case 'caught':
      return [
        `${names[event.seat]} catches ${event.cards.join(' ')}, and has ${creels[event.seat].length}.`,
        '',
        formatRow(row),
      ];
    case 'drew':
      return [];
    case 'over':
      return [
        ...event.ranking.map((seat) => `${names[seat]}: ${creels[seat].length} cards`),
        `Game over! winner: ${names[event.ranking[0]]}.`,
      ];
  }
}
