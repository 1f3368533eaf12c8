import type { OutEvent } from '../../core/events.ts';
import type { GameTypes } from '../../core/game.ts';
import type { Notation } from '../../core/step.ts';
import type { DeckSetup } from '../cards/deck.ts';
import type { CardEvent, RowView } from '../cards/row.ts';

export interface Flip {
  kind: 'flip';
}

export interface HookView extends RowView {
  lastRound?: number;
  /** This many cards have been played in the present round. */
  flipsThisRound: number;
}

export interface HookTypes extends GameTypes {
  setup: DeckSetup;
  /** `courseShuffle` selects the assignment's shuffle, whose deal never changes. `rounds` is the last round. */
  rules: { courseShuffle?: boolean; rounds?: number };
  step: Flip;
  event: CardEvent | OutEvent;
  view: HookView;
}

export const HOOK_NOTATION: Notation<Flip> = {
  parse: (words) => (words.join(' ') === 'flip' ? { kind: 'flip' } : undefined),
  format: () => 'flip',
};

declare module '../../core/codes.ts' {
  interface Games {
    hook: {
      ending: 'lastHand' | 'flipLimit' | 'mostCards' | 'tiedForMost';
    };
  }
}
