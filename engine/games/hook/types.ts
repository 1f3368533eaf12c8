import type { DeckSetup } from '../cards/deck.ts';
import type { CardEvent, RowView } from '../cards/row.ts';
import type { OutEvent } from '../../core/events.ts';
import type { GameTypes } from '../../core/game.ts';
import type { Notation } from '../../core/step.ts';

export interface Flip {
  kind: 'flip';
}

export interface HookTypes extends GameTypes {
  setup: DeckSetup;
  /** The assignment's shuffle, which always gives the same deal. */
  rules: { courseShuffle?: boolean };
  step: Flip;
  event: CardEvent | OutEvent;
  view: RowView;
}

export const HOOK_NOTATION: Notation<Flip> = {
  parse: (words) => (words.join(' ') === 'flip' ? { kind: 'flip' } : undefined),
  format: () => 'flip',
};
