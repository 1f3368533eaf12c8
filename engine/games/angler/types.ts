import type { GameTypes } from '../../core/game.ts';
import type { Choice } from '../../core/prompt.ts';
import type { Notation } from '../../core/step.ts';
import { rankOf, type DeckSetup, type Rank } from '../cards/deck.ts';
import type { CardEvent, RowView } from '../cards/row.ts';

export interface PlayCard {
  kind: 'play';
  card: Rank;
}

/** It holds no card, since everyone sees a prompt. The seat's own view has its hand. */
export interface CardPrompt extends Choice {
  kind: 'play';
  question: 'play';
}

export type AnglerEvent =
  | CardEvent
  /** The card is null for anyone but its holder. */
  | { type: 'drew'; seat: number; card: Rank | null };

/** A play that the whole table saw, with the row that it was laid on. */
export interface PastPlay {
  seat: number;
  card: Rank;
  row: readonly Rank[];
}

export interface AnglerView extends RowView {
  /** Null for a hand that this viewer may not see. */
  hands: (Rank[] | null)[];
  handSizes: number[];
  creels: Rank[][];
  stock: number;
  /** By rank, in the order of `RANKS`: how many this viewer has not seen. They are in the stock or a hidden hand. */
  unseen: { rank: Rank; count: number }[];
  /** The last few, the oldest first. */
  plays: PastPlay[];
}

/** For each card of the viewer's hand, if it is their turn: how many cards it would take, itself included. */
export type AnglerPreview = number[];

export interface AnglerTypes extends GameTypes {
  setup: DeckSetup;
  rules: Record<never, never>;
  step: PlayCard;
  wait: CardPrompt;
  choice: CardPrompt;
  event: AnglerEvent;
  view: AnglerView;
}

export const playing = (card: Rank): PlayCard => ({ kind: 'play', card });

export const ANGLER_NOTATION: Notation<PlayCard> = {
  parse([verb, rank, ...rest]) {
    const card = verb === 'play' && rest.length === 0 ? rankOf(rank ?? '') : undefined;
    return card && playing(card);
  },
  format: ({ card }) => `play ${card}`,
};

declare module '../../core/codes.ts' {
  interface Games {
    angler: {
      waiting: 'play';
      question: 'play';
      ending: 'fullestCreel' | 'earlierSeat';
      fact: 'catches' | 'catchesNothing' | 'risks' | 'risksNothing' | 'usesJack' | 'breaksPair';
      reason:
        | 'countedOut'
        | 'catchMore'
        | 'catchNow'
        | 'keepJack'
        | 'keepJackForNothing'
        | 'fewerOuts'
        | 'exposes'
        | 'passedUp'
        | 'holdTwin'
        | 'setsUp'
        | 'keepPair'
        | 'keepSafeCard';
      rule: 'takeTheCatch' | 'layTheRarest' | 'jackOnLongRow' | 'jackForLackOfBetter' | 'saveTheJack';
      habit: 'laysBait' | 'missesCatch' | 'spendsJack' | 'hoardsJack' | 'grabsCatch' | 'miscounts';
    };
  }
}
